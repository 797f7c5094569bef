package host;

import java.nio.file.*;
import java.util.*;

/** The jars of a project: those that its build tool gave, or else those that the laptop has of what it declares. */
class Libraries {
    private static final Library junit4 = new Library("junit", "junit", "4", true);

    final List<Jar> forProduction = new ArrayList<>();
    final List<Jar> forTests = new ArrayList<>();
    final List<String> notices = new ArrayList<>();
    /** The versions of JUnit that the project has, or could have. */
    final String frameworks;

    private final Build build;
    private final Caches caches;
    private final List<Library> junitParts = new ArrayList<>();
    private final List<Library> replaced = new ArrayList<>();

    Libraries(Build build) {
        this.build = build;
        var answer = build.answer();
        caches = new Caches(answer.map(Answer::forTests).orElse(List.of()));
        answer.ifPresentOrElse(this::take, () -> lookUp(build.declared()));
        if (!junitParts.isEmpty()) addJUnit();
        if (build instanceof NoBuild || junitParts.stream().anyMatch(part -> part.name().equals("junit-vintage-engine"))) addWithNeeds(List.of(junit4));
        frameworks = describeFrameworks();
    }

    /** Whether a library has since been installed or deleted. */
    boolean areOutOfDate() {
        return forTests.stream().anyMatch(jar -> !Files.exists(jar.path())) || replaced.stream().anyMatch(this::isInstalled);
    }

    private void take(Answer answer) {
        forProduction.addAll(answer.forProduction());
        for (var jar : answer.forTests())
            if (WholeJUnit.hasPart(jar.name())) junitParts.add(WholeJUnit.part(jar.name(), jar.isNumbered() ? jar.version() : ""));
            else forTests.add(jar);
    }

    private void lookUp(List<Library> declared) {
        for (var library : declared) {
            if (WholeJUnit.hasPart(library.name())) continue;
            var jar = caches.find(library).orElseThrow(() -> lacking(library, "its jar"));
            if (!jar.version().equals(library.version())) noteReplaced(library, jar.version());
        }
        addWithNeeds(declared.stream().filter(library -> !library.isForTests()).toList());
        forProduction.addAll(forTests);
        addWithNeeds(declared);
    }

    /** Adds what each jar's own pom names too, such as Mockito's Byte Buddy. The first of a name wins. */
    private void addWithNeeds(List<Library> libraries) {
        var needs = new ArrayList<Library>();
        for (var library : libraries) {
            if (WholeJUnit.hasPart(library.name())) junitParts.add(library);
            else if (forTests.stream().noneMatch(jar -> jar.name().equals(library.name())))
                caches.find(library).ifPresent(jar -> {
                    forTests.add(jar);
                    needs.addAll(needsOf(jar));
                });
        }
        if (!needs.isEmpty()) addWithNeeds(needs);
    }

    private void addJUnit() {
        var declared = junitParts.get(0);
        var parts = WholeJUnit.find(junitParts, caches).orElseThrow(() -> lacking(declared, "the jar junit-platform-console-standalone"));
        var version = WholeJUnit.versionIn(parts).orElse(parts.get(0).version());
        if (!WholeJUnit.ofPlatform(version).equals(WholeJUnit.ofPlatform(declared.version())) && declared.name().startsWith("junit-jupiter"))
            noteReplaced(declared, version);
        if (junitParts.stream().anyMatch(part -> !part.isForTests())) forProduction.addAll(parts);
        forTests.addAll(parts);
        for (var part : parts) addWithNeeds(needsOf(part));
        addWithNeeds(WholeJUnit.needs());
    }

    private static List<Library> needsOf(Jar jar) {
        try {
            return jar.pom().map(file -> new Pom(file).neededToRun()).orElse(List.of());
        } catch (Problems unreadable) {
            // If a class is then missing, the verdict says so.
            return List.of();
        }
    }

    private void noteReplaced(Library library, String version) {
        if (library.version().isEmpty()) return;
        if (!isInstalled(library)) replaced.add(library);
        notices.add("%s asks for %s %s. The tests use %s, which this laptop has.".formatted(build.file(), library.name(), library.version(), version));
    }

    private boolean isInstalled(Library library) {
        return caches.find(library).filter(jar -> jar.version().equals(library.version())).isPresent();
    }

    private Problems lacking(Library library, String jar) {
        var byTool = build.usualCommand().map(command -> "run `" + command + "` once in katas/workbench, or ").orElse("");
        return new Problems(build.file(), "The library %s is not on this laptop. To install it while you have a network, %sdownload %s from Maven Central and put it in katas/languages/java."
            .formatted(library, byTool, jar));
    }

    private String describeFrameworks() {
        var old = forTests.stream().filter(jar -> jar.name().equals(junit4.name()) && jar.isNumbered()).findFirst().or(() -> caches.find(junit4));
        var versions = new ArrayList<String>();
        old.map(Jar::version).filter(version -> version.startsWith("4")).ifPresent(version -> versions.add("JUnit " + version));
        WholeJUnit.versionIn(forTests).ifPresent(version -> versions.add("JUnit " + version));
        return String.join(", ", versions);
    }
}
