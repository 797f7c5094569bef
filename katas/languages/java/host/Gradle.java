package host;

import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.regex.*;
import java.util.stream.Stream;

class Gradle implements Build {
    private static final Tool tool = new Tool("gradle", ".bat", Path.of("gradle/wrapper/gradle-wrapper.properties"), Caches.gradleHome);
    private static final Pattern dependency = Pattern.compile(
        "\\b(test)?(?i:implementation|api|compile|compileOnly|runtime|runtimeOnly|annotationProcessor)[ (]+(?!platform|enforcedPlatform)([^\\n;]+)");
    /** As `'a:b:1'`, as `group: 'a', name: 'b', version: '1'`, or as a version catalog's `module = "a:b", version = "1"`. */
    private static final Pattern coordinates = Pattern.compile(
        "['\"]([\\w.-]+)(?::|['\"],\\s*name\\s*[:=]\\s*['\"])([\\w.-]+)(?:(?::|['\"],\\s*version\\s*[:=]\\s*['\"])(\\d[\\w.-]*))?");

    private final String file;
    private final Optional<Answer> answer;

    Gradle(String file, String stamp) {
        this.file = file;
        answer = Answer.kept(stamp, this::ask);
    }

    public String file() {
        return file;
    }

    public Optional<String> usualCommand() {
        return Optional.of(tool.typed() + " test");
    }

    public Optional<Answer> answer() {
        return answer;
    }

    private Optional<Answer> ask() {
        var run = run("ask.gradle", line -> {}, "--dry-run");
        var fault = Pattern.compile("(?s)Build file '[^\\n]*' line: (\\d+).*What went wrong:\\s*(.*?)\\n\\* Try").matcher(run.output());
        if (run.code() != 0 && !run.lacksSomething() && fault.find())
            throw new Problems(List.of(new Problems.Problem(file, Long.parseLong(fault.group(1)), "Gradle says: " + fault.group(2))));
        var lines = new Answer(run.output().lines().toList()).all("@answer");
        return run.code() == 0 ? Optional.of(new Answer(lines)) : Optional.empty();
    }

    /** A script is a program, so this finds only what is written in the usual ways. */
    public List<Library> declared() {
        var scripts = Folders.entries(Path.of("")).stream().map(folder -> folder.resolve(file.replace("settings", "build")));
        return Stream.concat(Stream.of(Path.of(file)), scripts)
            .flatMap(script -> dependency.matcher(Folders.read(script).replaceAll("(?s)(?<=^|\\s)(//[^\\n]*|/\\*.*?\\*/)", "")).results())
            .flatMap(line -> coordinates.matcher(withCatalog(line.group(2))).results().map(found ->
                new Library(found.group(1), found.group(2), Objects.requireNonNullElse(found.group(3), ""), line.group(1) != null)))
            .toList();
    }

    /** For `libs.junit.jupiter`, the catalog's line `junit-jupiter = …`. */
    private static String withCatalog(String text) {
        var alias = Pattern.compile("^libs\\.([\\w.]+)").matcher(text);
        if (!alias.find()) return text;
        var catalog = Folders.read(Path.of("gradle/libs.versions.toml"));
        var line = Pattern.compile("(?m)^" + alias.group(1).replace(".", "[-_.]") + "\\s*=(.*(:|group).*)").matcher(catalog);
        if (!line.find()) return text;
        return Pattern.compile("version\\.ref\\s*=\\s*\"([\\w.-]+)\"").matcher(line.group(1)).replaceAll(reference -> {
            var version = Pattern.compile("(?m)^" + reference.group(1) + "\\s*=\\s*(\"[\\w.-]+\")").matcher(catalog);
            return version.find() ? "version = " + version.group(1) : "";
        });
    }

    public Optional<Level> level() {
        return answer.flatMap(said -> Stream.of("--release", "-source").map(option -> new Level(option, said.first(option))).filter(level -> !level.version().isEmpty()).findFirst());
    }

    public List<Extra> extras() {
        return answer.map(said -> said.all("extra").stream().map(what -> new Extra(file, what + " in " + file, true)).toList())
            .orElse(List.of(new Extra(file, "the settings in " + file, false)));
    }

    public Tool.Run test(Consumer<String> onRunning) {
        return run("tell.gradle", line -> {
            if (line.startsWith("@running ")) onRunning.accept(line.substring("@running ".length()));
        });
    }

    /** A daemon would outlive the kit, and keep the copy from being deleted on Windows. */
    private static Tool.Run run(String script, Consumer<String> onLine, String... more) {
        var words = new ArrayList<>(List.of("--offline", "--no-daemon", "--console=plain", "-Dorg.gradle.configuration-cache=false"));
        words.addAll(List.of("--init-script", Start.language.resolve("host").resolve(script).toString(), "test"));
        words.addAll(List.of(more));
        return tool.run(words, onLine);
    }
}
