package host;

import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.*;
import javax.annotation.processing.Processor;

/** All that is slow to find or to load, and stays true while the build's files and the libraries stay. */
class Project implements Closeable {
    /** Tells the frames in a stack that may be the pair's from those of JUnit and the JDK. */
    static final String loaderName = "workbench";
    /**
     * These are slow to load, and are known to work with classes of a loader below theirs, so they stay loaded.
     * Any other library is loaded afresh with the pair's classes, and so sees them as it does under Maven.
     */
    private static final Pattern staysLoaded = Pattern.compile(
        "(junit|junit-(jupiter|platform)-.*|opentest4j|apiguardian-api|univocity-parsers|hamcrest.*|assertj-core|byte-buddy.*|objenesis) .*|mockito-core [5-9].*");
    private static final int jdk = Runtime.version().feature();

    final Libraries libraries;
    final List<String> notices;
    final URLClassLoader libraryLoader;
    final boolean hasProcessors;
    private final List<Path> loadedAfresh;
    private final URLClassLoader processorLoader;
    private final Compiler production;
    private final Compiler tests;
    private String compiledProduction;

    Project(Build build) throws IOException {
        libraries = new Libraries(build);
        notices = new ArrayList<>(libraries.notices);
        var stays = libraries.forTests.stream().collect(Collectors.partitioningBy(jar -> staysLoaded.matcher(jar.name() + " " + jar.version()).matches()));
        libraryLoader = new URLClassLoader(urlsOf(pathsOf(stays.get(true))), Project.class.getClassLoader());
        loadedAfresh = pathsOf(stays.get(false));
        processorLoader = new URLClassLoader(urlsOf(loadedAfresh), libraryLoader);
        var processors = ServiceLoader.load(Processor.class, processorLoader).stream().toList();
        hasProcessors = !processors.isEmpty();
        var level = build.level().map(wanted -> optionsFor(wanted, build)).orElse(List.of());
        production = new Compiler(Start.scratch.resolve("classes"), pathsOf(libraries.forProduction), level, processors, build);
        var classPath = Stream.concat(Stream.of(production.classes), pathsOf(libraries.forTests).stream()).toList();
        tests = new Compiler(Start.scratch.resolve("test-classes"), classPath, level, processors, build);
    }

    /** Gives a fresh loader each time, so that no static field of the pair's outlives a run. */
    URLClassLoader compile(List<Path> productionFiles, List<Path> testFiles, List<Path> onDemand) throws IOException {
        var stamp = Sources.stampOf(productionFiles);
        // A processor may read more than the source.
        if (hasProcessors || !stamp.equals(compiledProduction)) {
            compiledProduction = null;
            production.compile(productionFiles, List.of());
            compiledProduction = stamp;
        }
        tests.compile(testFiles, onDemand);
        var folders = Stream.of(tests.classes, Path.of("src/test/resources"), production.classes, Path.of("src/main/resources"));
        return new URLClassLoader(loaderName, urlsOf(Stream.concat(folders, loadedAfresh.stream()).toList()), libraryLoader);
    }

    /** Every class that was compiled, each before those inside it. */
    List<Class<?>> classesIn(ClassLoader loader) throws ClassNotFoundException {
        var names = new TreeSet<String>();
        for (var folder : List.of(tests.classes, production.classes))
            for (var file : Folders.filesUnder(folder)) {
                var path = Folders.withSlashes(folder.relativize(file));
                if (path.endsWith(".class")) names.add(path.replaceFirst("\\.class$", "").replace('/', '.'));
            }
        var classes = new ArrayList<Class<?>>();
        for (var name : names) classes.add(loader.loadClass(name));
        return classes;
    }

    /** A JDK of another version serves, as a library does. */
    private List<String> optionsFor(Build.Level level, Build build) {
        var version = level.version().replaceFirst("^1\\.", "");
        if (version.equals("" + jdk)) return List.of();
        if (version.matches("\\d{1,3}") && Integer.parseInt(version) >= 8 && Integer.parseInt(version) < jdk) return List.of(level.option(), version);
        notices.add("%s asks for Java %s. The tests use %d, which this laptop has.".formatted(build.file(), version, jdk));
        return List.of();
    }

    private static List<Path> pathsOf(List<Jar> jars) {
        return jars.stream().map(Jar::path).toList();
    }

    private static URL[] urlsOf(List<Path> paths) throws MalformedURLException {
        var urls = new ArrayList<URL>();
        for (var path : paths) urls.add(path.toUri().toURL());
        return urls.toArray(URL[]::new);
    }

    @Override
    public void close() throws IOException {
        production.close();
        tests.close();
        processorLoader.close();
        libraryLoader.close();
    }
}
