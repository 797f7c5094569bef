package host;

import java.util.List;

/** Why the code could not be run. language.yaml says which messages make the verdict RED and not BROKEN. */
class Problems extends RuntimeException {
    record Problem(Object file, long line, String message) {}

    private final transient List<Problem> all;

    Problems(List<Problem> all) {
        this.all = all;
    }

    Problems(Object file, String message) {
        this(List.of(new Problem(file, 0, message)));
    }

    /** The compiler cannot tell a package that is still to be written from a library that is not declared. */
    static Problem ofCompiler(Object file, long line, String text, Build build) {
        var message = text.strip().replaceAll("\\s*\\R\\s*", ", ").replaceAll(" +", " ");
        if (message.matches("package \\S+ does not exist|cannot find symbol.*location: package .*"))
            message += ". Either it is not written yet, or it is in a library that " + build.file() + " does not declare for this code.";
        return new Problem(file, Math.max(0, line), message);
    }

    void tell() {
        for (var problem : all) Kit.say("error", problem.file() + ":" + problem.line() + ": " + problem.message());
    }
}
