package host;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.tools.ToolProvider;

/** Java 17 runs a single source file. This one compiles the host that is named, and runs it. */
public class Start {
    /** The folder of language.yaml. */
    static final Path language = Path.of(System.getProperty("kata.language"));
    /** For all that the host writes. It lies beside the copy, since files in there return to the pair. */
    static final Path scratch = Path.of(System.getProperty("kata.scratch"));

    public static void main(String[] arguments) throws Exception {
        var host = load(arguments[0], "", ClassLoader.getSystemClassLoader());
        var rest = Arrays.copyOfRange(arguments, 1, arguments.length);
        host.getMethod("main", String[].class).invoke(null, (Object) rest);
    }

    /** Compiles one class of the host, with those that it uses. */
    static Class<?> load(String name, String classPath, ClassLoader parent) throws IOException, ClassNotFoundException {
        var classes = Files.createTempDirectory(Files.createDirectories(scratch), name);
        var source = language.resolve("host").resolve(name + ".java").toString();
        String[] words = {
            "-proc:none", "-nowarn", "-encoding", "UTF-8", "-sourcepath", language.toString(), "-cp", classPath, "-d", classes.toString(), source
        };
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) != 0)
            throw new ClassNotFoundException("The kit could not compile " + source);
        var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, parent);
        // All at once, so that nothing is left behind by a process that is killed.
        for (var file : classes.resolve("host").toFile().listFiles()) {
            loader.loadClass("host." + file.getName().replace(".class", ""));
            file.delete();
        }
        classes.resolve("host").toFile().delete();
        classes.toFile().delete();
        return loader.loadClass("host." + name);
    }
}
