package host;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.Pattern;

/** Compiles and runs the tests in this process, which is many times faster than starting another. */
class QuickRun {
    /** Each framework of the host, and a class that shows that the project has its library. */
    private static final Map<String, String> signs = new TreeMap<>(Map.of(
        "JUnit4", "org/junit/runner/JUnitCore.class",
        "JUnitPlatform", "org/junit/platform/launcher/Launcher.class"));

    /** The ways to change a setting of a library that stays loaded, such as AssertJ's `setAllowExtractingPrivateFields`. */
    private static final Pattern globalSetting = Pattern.compile(
        "(?<![\\w.])((\\w+\\.)*\\w*Ass(ert|umpt)ions\\.)?(set(Allow|Lenient|MaxElements|MaxLength|MaxStack|Extract|RemoveAssertJ|PrintAssert|DescriptionConsumer|PreferredAssumption)\\w*"
        + "|use(Default)?(Representation|DateFormatsOnly)|register(FormatterForType|CustomDateFormat))\\("
        + "|\\borg\\.assertj\\.core\\.configuration\\b|\\bMockito\\.framework\\(");

    final Project project;
    final List<Framework> frameworks = new ArrayList<>();
    private final ThreadGroup threads = new ThreadGroup("tests");
    private boolean hasChangedSettings;

    QuickRun(Project project) throws IOException, ReflectiveOperationException {
        this.project = project;
        for (var sign : signs.entrySet()) {
            if (project.libraryLoader.findResource(sign.getValue()) == null) continue;
            var framework = Start.load(sign.getKey(), Jar.classPath(project.libraries.forTests), project.libraryLoader);
            frameworks.add((Framework) framework.getConstructor().newInstance());
        }
    }

    Optional<LeftOut> run(Sources sources, Report report) throws Exception {
        try (var loader = project.compile(sources.production(), sources.rest(), List.of())) {
            var classes = project.classesIn(loader);
            hasChangedSettings |= sources.java().stream().map(Sources::withoutComments).anyMatch(globalSetting.asPredicate());
            var found = new HashSet<String>();
            Kit.say("running", "");
            isolated(loader, () -> frameworks.forEach(framework -> found.addAll(framework.run(classes, report))));
            return LeftOut.among(classes, found);
        }
    }

    /** A thread that a test left running, or a library's setting, could change the next verdict. */
    boolean hasLeftTraces() {
        var alive = new Thread[threads.activeCount() + 1];
        return hasChangedSettings || Arrays.stream(alive, 0, threads.enumerate(alive)).anyMatch(thread -> !thread.isDaemon());
    }

    /** On a thread of its own, since Mockito and others keep their state there. What tests set for the whole process is put back. */
    private void isolated(ClassLoader loader, Runnable tests) throws InterruptedException, ExecutionException {
        var properties = (Properties) System.getProperties().clone();
        var locale = Locale.getDefault();
        var zone = TimeZone.getDefault();
        System.setIn(InputStream.nullInputStream());
        System.setOut(Kit.out);
        System.setErr(Kit.out);
        var task = new FutureTask<>(tests, null);
        var thread = new Thread(threads, task, "main");
        thread.setContextClassLoader(loader);
        thread.start();
        thread.join();
        System.setProperties(properties);
        Locale.setDefault(locale);
        TimeZone.setDefault(zone);
        task.get();
    }
}
