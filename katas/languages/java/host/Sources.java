package host;

import java.nio.file.Path;
import java.util.*;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The pair's files, as they are at one save. */
class Sources {
    private static final Pattern output = Pattern.compile("^(?!src/)([^/]+/)?(target|build|out|bin|\\.gradle)/");
    private static final Pattern resource = Pattern.compile("(^|/)src/\\w+/resources/");
    private static final Pattern config = Pattern.compile("(pom\\.xml|\\.gradle(\\.kts)?|gradle\\.properties)$|^(\\.mvn|gradle|buildSrc)/");
    private static final Pattern commentOrText = Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|'\"'|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"");
    private static final Pattern testMark = Pattern.compile("@(\\w+\\.)*(\\w*Test|TestFactory|TestTemplate)\\b|extends\\s+[\\w.]*\\bTestCase\\b");
    private static final Pattern systemLoader = Pattern.compile("\\bgetSystem(Resource(s|AsStream)?|ClassLoader)\\b");

    private final List<Path> all = Folders.filesUnder(Path.of("")).stream().filter(named(output).negate()).toList();

    /** What Maven and Gradle compile first, and without the tests' libraries. */
    List<Path> production() {
        return java().stream().filter(file -> file.startsWith("src/main/java")).toList();
    }

    /** The tests, and whatever lies outside the usual folders. */
    List<Path> rest() {
        return java().stream().filter(file -> !file.startsWith("src/main/java")).toList();
    }

    List<Path> java() {
        return code("java").stream().filter(file -> !file.endsWith("module-info.java")).toList();
    }

    List<Path> code(String endings) {
        var isCode = named(Pattern.compile("\\.(" + endings + ")$"));
        return all.stream().filter(isCode).filter(named(resource).or(named(config)).negate()).toList();
    }

    /** A text that changes whenever the build's own files do. */
    String buildStamp() {
        return stampOf(all.stream().filter(named(config)).toList());
    }

    static String stampOf(List<Path> files) {
        var texts = files.stream().map(file -> file + "\n" + Folders.read(file)).toList();
        return UUID.nameUUIDFromBytes(texts.toString().getBytes()).toString();
    }

    static String withoutComments(Path file) {
        return commentOrText.matcher(Folders.read(file)).replaceAll(" ");
    }

    /** What comes before the names of a file's classes, such as `life.`. */
    static String packageOf(Path file) {
        var line = Pattern.compile("\\bpackage\\s+([\\w.]+)").matcher(withoutComments(file));
        return line.find() ? line.group(1) + "." : "";
    }

    /** For where there are no classes to ask. */
    static boolean declaresTests(Path file) {
        return testMark.matcher(withoutComments(file)).find();
    }

    static boolean usesSystemLoader(Path file) {
        return Folders.read(file).contains("getSystem") && systemLoader.matcher(withoutComments(file)).find();
    }

    /** The file that declares a class. */
    Path fileOf(Class<?> type) {
        var declares = Pattern.compile("\\b(class|record|enum|interface)\\s+" + Pattern.quote(type.getSimpleName()) + "\\b").asPredicate();
        return java().stream().filter(file -> declares.test(withoutComments(file))).findFirst().orElse(Path.of(""));
    }

    private static Predicate<Path> named(Pattern pattern) {
        return file -> pattern.matcher(Folders.withSlashes(file)).find();
    }
}
