package host;

import java.util.*;

/**
 * Since version 5, JUnit is several jars that must be of one release. A build declares only some of them,
 * and a cache often holds only some.
 */
class WholeJUnit {
    static final Library api = part("junit-jupiter-api", "");
    private static final Library allInOne = part("junit-platform-console-standalone", "");
    private static final Library assertions = new Library("org.opentest4j", "opentest4j", "", true);

    static boolean hasPart(String name) {
        return name.matches("junit-(jupiter|platform|vintage)(-.*)?");
    }

    static Library part(String name, String version) {
        return new Library("org.junit." + name.split("-")[1], name, version, true);
    }

    /** The parts that are wanted and those that run them, from the best release that has them all. */
    static Optional<List<Jar>> find(List<Library> wanted, Caches caches) {
        var names = new TreeSet<>(List.of("junit-platform-commons", "junit-platform-engine", "junit-platform-launcher"));
        wanted.forEach(part -> names.add(part.name()));
        if (names.remove("junit-jupiter") | names.remove(allInOne.name())) names.add("junit-jupiter-params");
        if (names.stream().anyMatch(name -> name.startsWith("junit-jupiter"))) names.addAll(List.of(api.name(), "junit-jupiter-engine"));
        // The kit runs JUnit 4 itself, and needs no console.
        names.removeIf(name -> name.matches("junit-vintage-engine|junit-platform-(runner|surefire-provider|console)"));

        var version = wanted.stream().map(Library::version).filter(each -> !each.isEmpty()).findFirst().orElse("5");
        var versions = names.stream().map(name -> caches.versionsOf(part(name, ""))).toList();
        for (var launcher : caches.versionsOf(part("junit-platform-launcher", ofPlatform(version)))) {
            var parts = versions.stream().flatMap(jars -> ofRelease(launcher.version(), jars).stream()).toList();
            if (parts.size() == names.size() && caches.find(assertions).isPresent()) return Optional.of(parts);
        }
        return caches.find(allInOne.in(ofPlatform(version))).map(List::of);
    }

    /** Jupiter 5.x.y goes with the platform 1.x.y. */
    static String ofPlatform(String version) {
        return version.replaceFirst("^5\\b", "1");
    }

    /** The version that people know it by. */
    static Optional<String> versionIn(List<Jar> jars) {
        return jars.stream()
            .filter(jar -> jar.name().equals(api.name()) || jar.name().equals(allInOne.name()))
            .map(jar -> jar.version().replaceFirst("^1\\.", "5."))
            .findFirst();
    }

    /** What jars need that have no pom to say so. */
    static List<Library> needs() {
        return List.of(assertions, new Library("org.apiguardian", "apiguardian-api", "", true));
    }

    /** In Debian's release, the last numbers differ. */
    private static Optional<Jar> ofRelease(String release, List<Jar> jars) {
        var minor = release.replaceFirst("\\d+$", "");
        return jars.stream()
            .filter(jar -> ofPlatform(jar.version()).startsWith(minor))
            .max(Comparator.comparing(jar -> ofPlatform(jar.version()).equals(release)));
    }
}
