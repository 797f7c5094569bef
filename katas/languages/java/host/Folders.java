package host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Files, without checked exceptions. What is not there is empty. */
class Folders {
    static List<Path> entries(Path folder) {
        var names = Objects.requireNonNullElse(folder.toAbsolutePath().toFile().list(), new String[0]);
        return Arrays.stream(names).sorted().map(folder::resolve).toList();
    }

    static List<Path> filesUnder(Path folder) {
        var files = new ArrayList<Path>();
        for (var entry : entries(folder))
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) files.addAll(filesUnder(entry));
            else files.add(entry);
        return files;
    }

    static String read(Path file) {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void empty(Path folder) throws IOException {
        for (var file : filesUnder(Files.createDirectories(folder))) Files.delete(file);
    }

    static String withSlashes(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
