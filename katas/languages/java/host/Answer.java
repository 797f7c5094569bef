package host;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.Supplier;

/** What Maven or Gradle said of a project, as lines such as `test /path/of/a.jar`. */
record Answer(List<String> lines) {
    /** Asking takes seconds, so an answer is kept for as long as the build's files and the jars stay. */
    static Optional<Answer> kept(String stamp, Supplier<Optional<Answer>> ask) {
        var file = Start.scratch.resolve("answer-" + stamp);
        var kept = new Answer(Folders.read(file).lines().toList());
        if (Files.exists(file) && kept.isOfUse()) return Optional.of(kept);
        var answer = ask.get().filter(Answer::isOfUse);
        try {
            Files.createDirectories(Start.scratch);
            // In one step, since this process may be killed at any time.
            if (answer.isPresent()) Files.move(Files.write(Start.scratch.resolve("answer"), answer.get().lines), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return answer;
    }

    List<Jar> forProduction() {
        return jars("production");
    }

    List<Jar> forTests() {
        return jars("test");
    }

    List<String> all(String word) {
        return lines.stream().filter(line -> line.startsWith(word + " ")).map(line -> line.substring(word.length() + 1)).toList();
    }

    String first(String word) {
        return all(word).stream().findFirst().orElse("");
    }

    private List<Jar> jars(String word) {
        return all(word).stream().filter(path -> path.endsWith(".jar")).distinct().map(path -> Jar.at(Path.of(path))).toList();
    }

    private boolean isOfUse() {
        return all("test").stream().allMatch(path -> !path.endsWith(".jar") || new File(path).exists());
    }
}
