package host;

import java.io.File;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A library's file, such as `assertj-core-3.14.0.jar`. */
record Jar(Path path, String name, String version) {
    private static final Pattern nameAndVersion = Pattern.compile("(.+?)-(\\d+(?:[.-].*)?|debian)\\.jar");

    static Jar at(Path path) {
        var file = path.getFileName().toString();
        var parts = nameAndVersion.matcher(file);
        return parts.matches() ? new Jar(path, parts.group(1), parts.group(2)) : new Jar(path, file, "");
    }

    static String classPath(Collection<Jar> jars) {
        return jars.stream().map(jar -> jar.path.toString()).collect(Collectors.joining(File.pathSeparator));
    }

    /** Debian's `debian` and `4.x` are second names of a jar that has a number too. */
    boolean isNumbered() {
        return version.matches("\\d+(\\.\\d+)*(-.*|\\.[A-Z].*)?");
    }

    int[] numbers() {
        return Pattern.compile("\\d{1,9}").matcher(version).results().mapToInt(number -> Integer.parseInt(number.group())).toArray();
    }

    /** Maven keeps it beside the jar, and Gradle in a folder beside the jar's. */
    Optional<Path> pom() {
        var folder = path.getParent();
        var folders = new ArrayList<>(List.of(folder));
        if (folder.getParent() != null && folder.getParent().endsWith(version)) folders.addAll(Folders.entries(folder.getParent()));
        return folders.stream().map(each -> each.resolve(name + "-" + version + ".pom")).filter(Files::exists).findFirst();
    }
}
