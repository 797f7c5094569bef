package host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import javax.annotation.processing.Processor;
import javax.tools.*;

/** Compiles into one folder, against one class path. It is kept, because it holds the JDK's and the libraries' jars open. */
class Compiler implements Closeable {
    private static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

    final Path classes;
    private final Build build;
    private final List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-nowarn"));
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8);
    private final List<ServiceLoader.Provider<Processor>> processors;

    Compiler(Path classes, List<Path> classPath, List<String> level, List<ServiceLoader.Provider<Processor>> processors, Build build) throws IOException {
        this.classes = Files.createDirectories(classes);
        this.processors = processors;
        this.build = build;
        options.addAll(level);
        if (processors.isEmpty()) options.add("-proc:none");
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    }

    /** A file in `sourcePath` is compiled only if the others use it. */
    void compile(List<Path> sources, List<Path> sourcePath) throws IOException {
        Folders.empty(classes);
        if (sources.isEmpty()) return;
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
        var said = new DiagnosticCollector<JavaFileObject>();
        var task = javac.getTask(null, files, said, options, null, files.getJavaFileObjectsFromPaths(sources));
        task.setProcessors(processors.stream().map(ServiceLoader.Provider::get).toList());
        if (task.call()) return;
        throw new Problems(said.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).map(this::asProblem).toList());
    }

    private Problems.Problem asProblem(Diagnostic<? extends JavaFileObject> error) {
        var file = error.getSource() == null ? "" : error.getSource().getName();
        return Problems.ofCompiler(file, error.getLineNumber(), error.getMessage(Locale.ROOT), build);
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
