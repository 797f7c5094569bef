package host;

import java.util.*;
import java.util.function.Consumer;

/** Source files alone. They get JUnit, and nothing else. */
class NoBuild implements Build {
    public String file() {
        return "pom.xml";
    }

    public List<Library> declared() {
        return List.of(WholeJUnit.part("junit-jupiter", ""));
    }

    public Optional<Answer> answer() {
        return Optional.empty();
    }

    public Optional<Level> level() {
        return Optional.empty();
    }

    public List<Extra> extras() {
        return List.of();
    }

    public Optional<String> usualCommand() {
        return Optional.empty();
    }

    public Tool.Run test(Consumer<String> onRunning) {
        return Tool.Run.notInstalled;
    }
}
