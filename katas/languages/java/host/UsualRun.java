package host;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;

/** Runs the tests with the project's own command, and reads the JUnit XML that it writes. */
class UsualRun {
    private static final Pattern reportFile = Pattern.compile("(^|/)(target/surefire-reports|build/test-results/[^/]+)/TEST-[^/]*\\.xml$");
    /** Maven leaves the classes and resources of deleted files where they are. */
    private static final Pattern builtByMaven = Pattern.compile("(^|/)target/(test-)?classes/");
    /** As Maven and as javac write it, with the lines that say which symbol is meant. */
    private static final Pattern compileError = Pattern.compile(
        "(?m)^(?:\\[ERROR] )?((?:/|\\w:).*?\\.java):(?:\\[(\\d+),\\d+] (?:error: )?|(\\d+): error: )(.*)(?:\\n.*\\n *\\^)?((?:\\n(?:\\[ERROR])? +(?:symbol|location):.*)*)");

    /** Returns the command's exit code, or nothing if the laptop lacks what it needs. */
    static OptionalInt run(Build build, Sources sources, Report report, String notice) throws IOException {
        for (var file : filesNamed(reportFile)) Files.delete(file);
        for (var file : filesNamed(builtByMaven)) Files.delete(file);
        Kit.say("building", "");
        var run = build.test(name -> Kit.say(name.isEmpty() ? "building" : "running", name));
        var cases = filesNamed(reportFile).stream().flatMap(file -> Xml.read(file).all("testcase").stream()).toList();
        if (cases.isEmpty() && run.lacksSomething()) return OptionalInt.empty();
        Kit.say("notice", notice);

        var errors = compileError.matcher(run.output()).results().map(found -> Problems.ofCompiler(
            found.group(1), Long.parseLong(Objects.requireNonNullElse(found.group(2), found.group(3))), found.group(4) + found.group(5).replace("[ERROR]", ""), build));
        var problems = errors.distinct().toList();
        if (run.code() != 0 && !problems.isEmpty()) throw new Problems(problems);

        cases.forEach(test -> add(test, report));
        var hasFailure = cases.stream().anyMatch(test -> failureOf(test).isPresent());
        if (hasFailure) return OptionalInt.of(0);
        if (run.code() == 0) requireEveryFile(sources, cases, build);
        else Kit.out.print(run.output().substring(Math.max(0, run.output().length() - 4000)));
        return OptionalInt.of(run.code());
    }

    private static void add(Xml test, Report report) {
        var name = test.attribute("classname").replaceFirst(".*[.$]", "") + " > " + test.attribute("name").replace("()", "");
        if (!report.wants(name)) return;
        for (var printed : List.of(test.text("system-out"), test.text("system-err"))) if (!printed.isEmpty()) Kit.out.println(printed);
        var failure = failureOf(test);
        if (failure.isPresent()) report.failed(name, failure.get().text().replaceAll("(?m)^\\s*\\.\\.\\. \\d+ more$", ""));
        else if (test.all("skipped").isEmpty()) report.passed(name);
        else report.skipped(name);
    }

    private static Optional<Xml> failureOf(Xml test) {
        return test.all("*").stream().filter(child -> child.name().matches("failure|error")).findFirst();
    }

    /** Maven passes over a class with an unusual name, and over all but one framework. */
    private static void requireEveryFile(Sources sources, List<Xml> cases, Build build) {
        var ran = new HashSet<String>();
        for (var test : cases) ran.addAll(List.of(test.attribute("classname").split("[.$]")));
        for (var file : sources.code("java|kt|groovy|scala")) {
            var classes = Pattern.compile("(abstract\\s+)?\\bclass\\s+(\\w+)").matcher(Sources.withoutComments(file)).results()
                .filter(found -> found.group(1) == null).map(found -> found.group(2)).toList();
            if (Sources.declaresTests(file) && !classes.isEmpty() && Collections.disjoint(classes, ran))
                throw new Problems(file, "This file declares tests, but `%s` ran none of them. End the name of their class with Test, and write all tests for one framework."
                    .formatted(build.usualCommand().orElseThrow()));
        }
    }

    private static List<Path> filesNamed(Pattern pattern) {
        return Folders.filesUnder(Path.of("")).stream().filter(file -> pattern.matcher(Folders.withSlashes(file)).find()).toList();
    }
}
