package host;

import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

class Maven implements Build {
    private static final Tool tool = new Tool("mvn", ".cmd", Path.of(".mvn/wrapper/maven-wrapper.properties"), Caches.mavenHome);
    private static final String compiler = "maven-compiler-plugin";

    /** The plugins that `mvn test` always runs, each with the settings that the kit follows, or that change no verdict. */
    private static final Map<String, String> usualPlugins = Map.of(
        compiler, "source|target|release|encoding|parameters|debug|optimize|verbose|fork|showWarnings|showDeprecation|useIncrementalCompilation",
        "maven-surefire-plugin", "includes|excludes|trimStackTrace|useFile|printSummary|reportFormat|\\w+Reporter|useSystemClassLoader",
        "maven-resources-plugin", "encoding");
    private static final String laterPhases = "prepare-package|package|(pre-|post-)?integration-test|verify|install|deploy|site|clean|none";

    private final Pom pom = new Pom(Path.of(file()));
    private final String stamp;

    Maven(String stamp) {
        this.stamp = stamp;
    }

    public String file() {
        return "pom.xml";
    }

    public List<Library> declared() {
        return pom.declared();
    }

    public Optional<String> usualCommand() {
        return Optional.of(tool.typed() + " test");
    }

    public Optional<Answer> answer() {
        return Answer.kept(stamp, this::ask);
    }

    /** The plugin that is made for this question is not among those that `mvn test` downloads. The compiler's is, and logs its paths. */
    private Optional<Answer> ask() {
        var run = tool.run(List.of("-o", "-B", "-X", "-Dmaven.main.skip", "-Dmaven.test.skip", "compiler:compile", "compiler:testCompile"), line -> {});
        var fault = Pattern.compile("(?m)^\\[(?:ERROR|FATAL)] (.*) @ .*line (\\d+), column").matcher(run.output());
        if (run.code() != 0 && !run.lacksSomething() && fault.find())
            throw new Problems(List.of(new Problems.Problem(file(), Long.parseLong(fault.group(2)), "Maven says: " + fault.group(1))));
        var paths = Pattern.compile("\\(f\\) (?:compilePath|testPath|classpathElements) = \\[(.*)]").matcher(run.output()).results().map(found -> found.group(1)).toList();
        if (run.code() != 0 || paths.size() < 2) return Optional.empty();
        return Optional.of(new Answer(Stream.concat(lines("production", paths.get(0)), lines("test", paths.get(paths.size() - 1))).toList()));
    }

    private static Stream<String> lines(String word, String paths) {
        return Arrays.stream(paths.split(", (?=/|\\w:\\\\)")).map(path -> word + " " + path);
    }

    public Optional<Level> level() {
        return setting("release").map(version -> new Level("--release", version)).or(() -> setting("source").map(version -> new Level("-source", version)));
    }

    private Optional<String> setting(String name) {
        var configured = plugins().filter(plugin -> plugin.text("artifactId").equals(compiler)).map(plugin -> plugin.text("configuration/" + name));
        return Stream.concat(configured, Stream.of("${maven.compiler." + name + "}")).map(pom::filled).filter(text -> !text.isEmpty()).findFirst();
    }

    public List<Extra> extras() {
        var extras = new ArrayList<Extra>();
        for (var each : pom.xml().all("*"))
            if (each.name().matches("modules|parent|profiles")) extras.add(extra(each, each.name().equals("modules")));
        for (var each : pom.xml().all("build/*"))
            if (!each.name().matches("plugins|pluginManagement|finalName|defaultGoal") && !each.text().matches("(\\$\\{.*}/)?src/(main|test)/(java|resources)/?"))
                extras.add(extra(each, each.name().matches("resources|testResources|filters")));
        for (var each : pom.xml().all("properties/*"))
            if (each.name().matches("argLine|maven\\.compiler\\.(enablePreview|failOnWarning|proc|test\\w+)")) extras.add(extra(each, each.name().equals("argLine")));
        plugins().forEach(plugin -> extras.addAll(extrasOf(plugin)));
        for (var name : List.of(".mvn/maven.config", ".mvn/extensions.xml"))
            if (Files.exists(Path.of(name))) extras.add(new Extra(name, name, false));
        return extras;
    }

    private List<Extra> extrasOf(Xml plugin) {
        var name = plugin.text("artifactId");
        var extras = new ArrayList<Extra>();
        if (usualPlugins.containsKey(name))
            for (var setting : plugin.all("configuration/*"))
                // What the compiler lacks shows as an error. What the tests lack would show as their failure.
                if (!setting.name().matches(usualPlugins.get(name))) extras.add(extra(setting, !name.equals(compiler)));
        var runsEarly = plugin.all("executions/execution").stream().anyMatch(execution -> !execution.text("phase").matches(laterPhases));
        if (runsEarly || plugin.text("extensions").equals("true")) extras.add(new Extra(file(), name + " in pom.xml", false));
        return extras;
    }

    private Extra extra(Xml element, boolean isVital) {
        return new Extra(file(), "<" + element.name() + "> in pom.xml", isVital);
    }

    private Stream<Xml> plugins() {
        return Stream.of("build/plugins/plugin", "build/pluginManagement/plugins/plugin").flatMap(path -> pom.xml().all(path).stream());
    }

    public Tool.Run test(Consumer<String> onRunning) {
        var running = Pattern.compile("(?:\\[INFO] )?Running (\\S+)");
        return tool.run(List.of("-o", "-B", "test"), line -> {
            var found = running.matcher(line);
            if (found.matches()) onRunning.accept(found.group(1));
            else if (line.contains("Tests run: ")) onRunning.accept("");
        });
    }
}
