package host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.stream.Stream;

/** The lines that pass between this process and the kit. */
public class Kit {
    /** What is still there when the pair's code has closed or replaced System.out. */
    static final PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8) {
        @Override
        public void close() {
            flush();
        }
    };

    static Stream<String> requests() {
        return new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines();
    }

    /** It starts a line of its own, since the pair's code may have left one unfinished. */
    public static void say(String word, Object text) {
        var line = "@kata " + word + " " + text.toString().replaceAll("\\R", " ");
        out.print("\n" + line.strip() + "\n");
    }
}
