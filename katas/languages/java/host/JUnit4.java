package host;

import java.lang.reflect.Modifier;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.runner.*;
import org.junit.runner.manipulation.*;
import org.junit.runner.notification.*;

/** JUnit 4, which runs tests in the style of JUnit 3 too. */
public class JUnit4 implements Framework {
    @Override
    public Set<String> run(List<Class<?>> classes, Report report) {
        var found = new HashSet<String>();
        var core = new JUnitCore();
        core.addListener(new Listener(report));
        for (var type : classes) {
            // The runner of the class around it may have run it.
            if (!isTestClass(type) || type.isMemberClass() && found.contains(type.getName())) continue;
            var runner = Request.aClass(type).getRunner();
            found.add(type.getName());
            note(runner.getDescription(), found);
            Kit.say("running", type.getSimpleName());
            var byName = new ByName(report);
            if (byName.shouldRun(runner.getDescription())) core.run(Request.runner(runner).filterWith(byName));
        }
        return found;
    }

    static boolean isTestClass(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass()) return false;
        if (type.isAnnotationPresent(RunWith.class) || junit.framework.TestCase.class.isAssignableFrom(type)) return true;
        for (Class<?> each = type; each != null; each = each.getSuperclass())
            if (Arrays.stream(each.getDeclaredMethods()).anyMatch(method -> method.isAnnotationPresent(org.junit.Test.class))) return true;
        return false;
    }

    static void note(Description test, Set<String> found) {
        found.add(test.getClassName());
        test.getChildren().forEach(child -> note(child, found));
    }

    static String nameOf(Description test) {
        var type = test.getClassName().replaceFirst(".*[.$]", "");
        return test.getMethodName() == null ? type : type + " > " + test.getMethodName();
    }

    static class ByName extends Filter {
        private final Report report;

        ByName(Report report) {
            this.report = report;
        }

        @Override
        public boolean shouldRun(Description test) {
            return report.wants(nameOf(test)) || test.getChildren().stream().anyMatch(this::shouldRun);
        }

        @Override
        public String describe() {
            return "by name";
        }
    }

    static class Listener extends RunListener {
        private final Report report;
        /** JUnit tells of a failure and then of the end, and of several failures if an `@After` fails too. */
        private final Set<Description> decided = ConcurrentHashMap.newKeySet();

        Listener(Report report) {
            this.report = report;
        }

        @Override
        public void testStarted(Description test) {
            decided.remove(test);
            Kit.say("running", nameOf(test));
        }

        @Override
        public void testFailure(Failure failure) {
            if (decided.add(failure.getDescription())) report.failed(nameOf(failure.getDescription()), failure.getException());
        }

        @Override
        public void testAssumptionFailure(Failure failure) {
            if (decided.add(failure.getDescription())) report.skipped(nameOf(failure.getDescription()));
        }

        @Override
        public void testIgnored(Description test) {
            report.skipped(nameOf(test));
        }

        @Override
        public void testFinished(Description test) {
            if (!decided.contains(test)) report.passed(nameOf(test));
        }
    }
}
