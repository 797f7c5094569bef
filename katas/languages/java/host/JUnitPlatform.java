package host;

import java.util.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/** JUnit 5 and later, and any other engine of their platform, such as jqwik's. */
public class JUnitPlatform implements Framework {
    @Override
    public Set<String> run(List<Class<?>> classes, Report report) {
        var found = new HashSet<String>();
        PostDiscoveryFilter byName = test -> {
            if (test.getSource().orElse(null) instanceof MethodSource method) found.add(signatureOf(method));
            return FilterResult.includedIf(report.wants(nameOf(TestIdentifier.from(test), test.getParent().map(TestIdentifier::from))));
        };
        var request = LauncherDiscoveryRequestBuilder.request().filters(byName, EngineFilter.excludeEngines("junit-vintage"));
        for (var type : classes) request.selectors(DiscoverySelectors.selectClass(type));
        LauncherFactory.create().execute(request.build(), new Listener(report));
        return found;
    }

    /** An engine need not tell the parameters. */
    private static String signatureOf(MethodSource method) {
        var parameters = method.getMethodParameterTypes();
        return method.getClassName() + "#" + method.getMethodName() + (parameters == null ? "" : "(" + parameters + ")");
    }

    static String nameOf(TestIdentifier test, Optional<TestIdentifier> parent) {
        return (parent.map(each -> each.getDisplayName() + " > ").orElse("") + test.getDisplayName()).replace("()", "");
    }

    static class Listener implements TestExecutionListener {
        private final Report report;
        private TestPlan plan;

        Listener(Report report) {
            this.report = report;
        }

        @Override
        public void testPlanExecutionStarted(TestPlan plan) {
            this.plan = plan;
        }

        @Override
        public void executionStarted(TestIdentifier test) {
            if (test.getParentId().isPresent()) Kit.say("running", name(test));
        }

        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            var inside = plan.getChildren(test);
            if (inside.isEmpty()) report.skipped(name(test));
            for (var each : inside) executionSkipped(each, reason);
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            switch (result.getStatus()) {
                case SUCCESSFUL -> { if (test.isTest()) report.passed(name(test)); }
                case ABORTED -> report.skipped(name(test));
                case FAILED -> report.failed(name(test), result.getThrowable().orElseGet(AssertionError::new));
            }
        }

        /** An engine's name says nothing to the pair. */
        private String name(TestIdentifier test) {
            return nameOf(test, plan.getParent(test).filter(parent -> parent.getParentId().isPresent()));
        }
    }
}
