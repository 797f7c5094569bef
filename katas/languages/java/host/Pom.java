package host;

import java.nio.file.Path;
import java.util.*;
import java.util.regex.*;

/** What one pom says. What it inherits is for Maven to know. */
record Pom(Xml xml) {
    private static final Pattern reference = Pattern.compile("\\$\\{([^}/]+)}");

    Pom(Path file) {
        this(Xml.read(file));
    }

    List<Library> declared() {
        return dependencies().stream().map(this::library).toList();
    }

    /** What a library needs of others, once it is built. */
    List<Library> neededToRun() {
        return dependencies().stream()
            .filter(each -> each.text("scope").matches("|compile|runtime") && !each.text("optional").equals("true"))
            .map(this::library)
            .toList();
    }

    /** The text with the pom's properties filled in, or nothing if it names another. */
    String filled(String text) {
        // A property may name another, or itself.
        for (int depth = 0; depth < 5; depth++)
            text = reference.matcher(text).replaceAll(found -> Matcher.quoteReplacement(property(found.group(1)).orElse(found.group())));
        return text.contains("${") ? "" : text;
    }

    private Optional<String> property(String name) {
        var paths = name.startsWith("project.") ? List.of(name.substring(8), "parent/" + name.substring(8)) : List.of("properties/" + name);
        return paths.stream().map(xml::text).filter(text -> !text.isEmpty()).findFirst();
    }

    private List<Xml> dependencies() {
        return xml.all("dependencies/dependency").stream().filter(each -> each.text("type").matches("|jar")).toList();
    }

    private Library library(Xml dependency) {
        var name = dependency.text("artifactId");
        var versions = new ArrayList<>(List.of(dependency));
        versions.addAll(xml.all("dependencyManagement/dependencies/dependency"));
        var version = versions.stream()
            .filter(each -> each.text("artifactId").equals(name) || isBomOf(each, dependency))
            .map(each -> filled(each.text("version")))
            .filter(text -> !text.isEmpty())
            .findFirst();
        return new Library(filled(dependency.text("groupId")), filled(name), version.orElse(""), dependency.text("scope").equals("test"));
    }

    private static boolean isBomOf(Xml managed, Xml dependency) {
        return managed.text("scope").equals("import") && dependency.text("groupId").startsWith(managed.text("groupId"));
    }
}
