package host;

import java.io.*;
import java.nio.charset.Charset;
import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Maven or Gradle as a program. The kit's deadline for this process holds for it too. */
record Tool(String name, String windowsEnding, Path wrapperSettings, Path home) {
    record Run(int code, String output) {
        static final Run notInstalled = new Run(-1, "");
        private static final Pattern offline = Pattern.compile("offline mode|was not found in any of the following sources|No plugin found for prefix");

        /** Whether it failed for something that the laptop lacks, and not for a fault of the project. */
        boolean lacksSomething() {
            return this == notInstalled || code != 0 && offline.matcher(output).find();
        }
    }

    private static final boolean isWindows = File.separatorChar == '\\';

    Run run(List<String> words, Consumer<String> onLine) {
        var command = new ArrayList<>(program());
        command.addAll(words);
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try {
            var process = builder.start();
            process.getOutputStream().close();
            var output = new StringBuilder();
            process.inputReader(Charset.forName(System.getProperty("native.encoding"))).lines().forEach(line -> {
                output.append(line).append('\n');
                onLine.accept(line);
            });
            return new Run(process.onExit().join().exitValue(), output.toString());
        } catch (IOException notStarted) {
            return Run.notInstalled;
        }
    }

    /** What the pair would type. */
    String typed() {
        return Files.exists(wrapper()) ? (isWindows ? ".\\" : "./") + name + "w" : name;
    }

    /** A wrapper downloads its tool even when it is told to stay offline, so it serves only once it has. */
    private List<String> program() {
        var archive = Pattern.compile("(?m)^distributionUrl.*/(.+?)(-bin|-all)?\\.zip").matcher(Folders.read(wrapperSettings));
        var isReady = Files.exists(wrapper()) && archive.find() && Folders.entries(home.resolve("wrapper/dists")).stream()
            .filter(folder -> folder.endsWith(archive.group(1)) || folder.endsWith(archive.group(1) + archive.group(2)))
            .flatMap(folder -> Folders.filesUnder(folder).stream())
            .anyMatch(file -> file.endsWith("bin/" + name));
        if (!isReady) return List.of(isWindows ? name + windowsEnding : name);
        return isWindows ? List.of(wrapper().toString()) : List.of("sh", wrapper().toString());
    }

    private Path wrapper() {
        return Path.of(name + "w" + (isWindows ? windowsEnding : "")).toAbsolutePath();
    }
}
