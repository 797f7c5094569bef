package host;

import java.util.*;

/** The results of one run, as TAP. Tests may run side by side. */
public class Report {
    private final List<String> lines = new ArrayList<>();
    private final String wanted;
    private int count;
    /** A class that a library needs and the laptop lacks. That is no fault of a test. */
    String missingClass;

    Report(String wanted) {
        this.wanted = wanted.toLowerCase();
    }

    /** Whether `test -t` chooses this test. */
    public boolean wants(String name) {
        return name.toLowerCase().contains(wanted);
    }

    public void passed(String name) {
        add("ok", name, "");
    }

    public void skipped(String name) {
        add("ok", name, " # SKIP");
    }

    public void failed(String name, Throwable error) {
        var details = new StringJoiner("\n");
        var causes = new LinkedHashSet<Throwable>();
        for (var cause = error; cause != null && causes.add(cause); cause = cause.getCause()) {
            if (cause != error) details.add("Caused by " + cause);
            else details.add(error instanceof AssertionError && error.getMessage() != null ? error.getMessage() : error.toString());
            if (cause instanceof NoClassDefFoundError && cause.getCause() instanceof ClassNotFoundException lack) missingClass = lack.getMessage();
        }
        causes.stream()
            .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
            .filter(frame -> Project.loaderName.equals(frame.getClassLoaderName()))
            .limit(50)
            .forEach(frame -> details.add(placesOf(frame)));
        failed(name, details.toString());
    }

    synchronized void failed(String name, String details) {
        add("not ok", name, "");
        details.lines().forEach(line -> lines.add("# " + line));
    }

    synchronized void clear() {
        lines.clear();
        count = 0;
    }

    synchronized List<String> tap() {
        var all = new ArrayList<>(lines);
        all.add(0, "1.." + count);
        return all;
    }

    private synchronized void add(String outcome, String name, String directive) {
        lines.add(outcome + " " + ++count + " - " + name.replaceAll("\\R", " ").replaceAll("[\\\\#]", "\\\\$0") + directive);
    }

    /** Two packages may have files of one name, and a file need not lie in its package's folder. */
    private static String placesOf(StackTraceElement frame) {
        var folder = frame.getClassName().replaceFirst("[^.]*$", "").replace('.', '/');
        var place = frame.getFileName() + ":" + frame.getLineNumber();
        return "at " + folder + place + "\nat " + place;
    }
}
