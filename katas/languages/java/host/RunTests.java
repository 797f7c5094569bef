package host;

import host.Build.Extra;
import java.nio.file.*;
import java.util.*;

/** Stays up, and for each line from the kit runs the tests and writes TAP: quickly where that is sure to be right, and else with the project's own command. */
public class RunTests {
    private final Workbench workbench = new Workbench();
    private QuickRun quick;
    /** A build whose command lacks something, and is not worth its seconds on each save. */
    private Build unableBuild;

    public static void main(String[] arguments) {
        var host = new RunTests();
        Kit.requests().forEach(wanted -> {
            var code = host.respond(new Report(wanted), Path.of(arguments[0]));
            // The kit takes an exit as an answer too, and starts a fresh process.
            if (host.quick != null && host.quick.hasLeftTraces()) Runtime.getRuntime().halt(code);
            Kit.say("done", code);
        });
        Runtime.getRuntime().halt(0);
    }

    private int respond(Report report, Path file) {
        try {
            var code = run(new Sources(), report);
            // No test is running any more.
            Kit.say("building", "");
            Files.write(file, report.tap());
            return code;
        } catch (Problems problems) {
            problems.tell();
        } catch (Exception | LinkageError | ServiceConfigurationError error) {
            new Problems("", "The tests could not be run: " + Objects.requireNonNullElse(error.getCause(), error)).tell();
        }
        return 1;
    }

    private int run(Sources sources, Report report) throws Exception {
        var build = workbench.build(sources);
        var extras = new ArrayList<>(build.extras());
        for (var file : sources.code("kt|groovy|scala")) if (file.startsWith("src")) extras.add(new Extra(file, Folders.withSlashes(file), true));
        for (var file : sources.code("java")) if (file.endsWith("module-info.java")) extras.add(new Extra(file, "module-info.java", false));
        // In this process, that loader has the kit's host, and nothing of the pair's.
        for (var file : sources.java()) if (Sources.usesSystemLoader(file)) extras.add(new Extra(file, "the system class loader in " + file.getFileName(), true));
        // From then on, javac runs a processor only if the build says so.
        if (extras.isEmpty() && Runtime.version().feature() >= 23 && workbench.project(sources).hasProcessors)
            extras.add(new Extra(build.file(), "an annotation processor", false));

        var extra = extras.stream().max(Comparator.comparing(Extra::isVital));
        var code = extra.isPresent() ? runUsually(extra.get(), sources, report) : OptionalInt.empty();
        return code.isPresent() ? code.getAsInt() : runQuickly(sources, report);
    }

    private int runQuickly(Sources sources, Report report) throws Exception {
        var project = workbench.project(sources);
        if (quick == null || quick.project != project) quick = new QuickRun(project);
        project.notices.forEach(notice -> Kit.say("notice", notice));
        if (!project.libraries.frameworks.isEmpty()) Kit.say("frameworks", project.libraries.frameworks);

        var leftOut = quick.run(sources, report).orElse(null);
        if (report.missingClass != null)
            throw new Problems("", "A library needs the class %s, which is not on this laptop. %s".formatted(report.missingClass, wayToInstall(workbench.build(sources))));
        // Maven runs methods whose names begin with "test".
        if (leftOut == null && quick.frameworks.isEmpty() && !sources.rest().isEmpty())
            return runUsually(new Extra("", "tests without JUnit", true), sources, report).orElseThrow();
        if (leftOut == null) return 0;
        var file = sources.fileOf(leftOut.type());
        if (leftOut.isMiswritten())
            throw new Problems(file, "The test %s never runs. A test must not be private or static, or return a value. ".formatted(leftOut.name())
                + "A class inside another needs @Nested, and an abstract class needs one that extends it.");
        report.clear();
        return runUsually(new Extra(file, "the test " + leftOut.name() + " of another framework", true), sources, report).orElseThrow();
    }

    /** Returns nothing if the command cannot run here, and the kit may go on without it. */
    private OptionalInt runUsually(Extra extra, Sources sources, Report report) throws Exception {
        var build = workbench.build(sources);
        var command = build.usualCommand().map(text -> "`" + text + "`").orElse("Maven or Gradle");
        if (build != unableBuild || extra.isVital()) {
            var code = UsualRun.run(build, sources, report, "The kit runs %s, which is slower, because of %s.".formatted(command, extra.what()));
            if (code.isPresent()) return code;
        }
        unableBuild = build;
        // A library that is missing is the plainer cause, and this names it.
        workbench.project(sources);
        var lack = "Because of %s, the tests need %s, which cannot run on this laptop offline. ".formatted(extra.what(), command);
        if (extra.isVital()) throw new Problems(extra.file(), lack + wayToInstall(build));
        Kit.say("notice", "The tests ran without %s, since %s cannot run on this laptop offline.".formatted(extra.what(), command));
        return OptionalInt.empty();
    }

    private static String wayToInstall(Build build) {
        return build.usualCommand().map(command -> "While you have a network, run `" + command + "` once in katas/workbench.").orElse("Add a pom.xml to katas/workbench.");
    }
}
