package host;

import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How a project is built without the kit. */
interface Build {
    /** Something that only the build tool does. It is vital if a verdict without it would be a guess. */
    record Extra(Object file, String what, boolean isVital) {}

    /** The version of Java to compile for, as javac's `-source` or `--release`. */
    record Level(String option, String version) {}

    static Build of(String stamp) {
        if (Files.exists(Path.of("pom.xml"))) return new Maven(stamp);
        var script = Stream.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts").filter(name -> Files.exists(Path.of(name)));
        return script.findFirst().<Build>map(file -> new Gradle(file, stamp)).orElseGet(NoBuild::new);
    }

    /** Where the libraries are declared. */
    String file();

    List<Library> declared();

    /** Empty if the tool is not installed, or cannot answer offline. */
    Optional<Answer> answer();

    Optional<Level> level();

    List<Extra> extras();

    Optional<String> usualCommand();

    /** Runs the usual command offline, and tells the name of each test or class that begins, and an empty one when it ends. */
    Tool.Run test(Consumer<String> onRunning);
}
