package host;

import java.util.*;

/** Runs tests in this process. Each is compiled against the project's own version of its library. */
public interface Framework {
    /** Returns the tests that it found, chosen or not: each as `Class#method`, or as `Class` where it answers for all in there. */
    Set<String> run(List<Class<?>> classes, Report report);
}
