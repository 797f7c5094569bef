package host;

import java.nio.file.Path;
import java.util.*;
import java.util.stream.Stream;

/** The places where this laptop keeps jars. */
class Caches {
    static final Path mavenHome = Path.of(System.getProperty("user.home"), ".m2");
    static final Path gradleHome = Path.of(System.getenv().getOrDefault("GRADLE_USER_HOME", mavenHome.resolveSibling(".gradle").toString()));

    private final Set<Path> repositories = new LinkedHashSet<>(List.of(mavenHome.resolve("repository"), Path.of("/usr/share/maven-repo")));

    /** Maven's settings may name another repository. A jar of JUnit's shows where that is. */
    Caches(List<Jar> known) {
        for (var jar : known) {
            var index = Folders.withSlashes(jar.path()).lastIndexOf("/org/junit/");
            if (index > 0) repositories.add(Path.of(jar.path().toString().substring(0, index)));
        }
    }

    /** Every version, the best first: the one that is declared, then those of its major version, then the newest. */
    List<Jar> versionsOf(Library library) {
        var folders = Stream.concat(
            repositories.stream().map(root -> root.resolve(library.group().replace('.', '/'))),
            Stream.of(gradleHome.resolve("caches/modules-2/files-2.1").resolve(library.group())));
        var cached = folders.flatMap(group -> Folders.entries(group.resolve(library.name())).stream()).flatMap(version ->
            Folders.filesUnder(version).stream()
                .filter(file -> file.endsWith(library.name() + "-" + version.getFileName() + ".jar"))
                .map(file -> new Jar(file, library.name(), version.getFileName().toString())));
        var loose = Stream.of(Start.language, Path.of("/usr/share/java"))
            .flatMap(folder -> Folders.entries(folder).stream())
            .filter(file -> file.getFileName().toString().startsWith(library.name()))
            .map(Jar::at)
            .filter(jar -> jar.name().equals(library.name()));
        var major = library.version().replaceAll("\\..*", "") + ".";
        var order = Comparator.comparing((Jar jar) -> jar.version().equals(library.version()))
            .thenComparing(Jar::isNumbered)
            .thenComparing(jar -> jar.version().startsWith(major))
            .thenComparing(Jar::numbers, Arrays::compare);
        return Stream.concat(cached, loose).filter(jar -> jar.path().toFile().length() > 0).sorted(order.reversed()).toList();
    }

    Optional<Jar> find(Library library) {
        return versionsOf(library).stream().findFirst();
    }
}
