package host;

import java.io.IOException;

/** Keeps a build and its project from one save to the next, for as long as they hold. */
class Workbench {
    private String stamp;
    private Build build;
    private Project project;

    Build build(Sources sources) throws IOException {
        var now = sources.buildStamp();
        if (!now.equals(stamp) || project != null && project.libraries.areOutOfDate()) {
            if (project != null) project.close();
            stamp = null;
            project = null;
            build = Build.of(now);
            stamp = now;
        }
        return build;
    }

    /** While a library is missing this throws, and so each save looks for it again. */
    Project project(Sources sources) throws IOException {
        var current = build(sources);
        if (project == null) project = new Project(current);
        return project;
    }
}
