package host;

import java.lang.annotation.Annotation;
import java.lang.reflect.*;
import java.util.*;

/** A test that is declared, and that no framework in this process found. */
record LeftOut(Class<?> type, String name, boolean isJUnits) {
    static Optional<LeftOut> among(List<Class<?>> classes, Set<String> found) {
        for (var type : classes) {
            if (Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass() || found.contains(type.getName())) continue;
            for (var method : type.getDeclaredMethods()) {
                var isFound = classes.stream().anyMatch(each -> type.isAssignableFrom(each) && found.contains(each.getName() + "#" + method.getName()));
                var isJUnits = isMarked(method, "org.junit.platform.commons.annotation.Testable", new HashSet<>());
                if (!isFound && (isJUnits || isMarkedAsTest(method))) return Optional.of(new LeftOut(type, type.getSimpleName() + "." + method.getName(), isJUnits));
            }
            var hasTests = found.stream().anyMatch(test -> test.startsWith(type.getName() + "#"));
            if (!hasTests && (isMarkedAsTest(type) || isTestCase(type))) return Optional.of(new LeftOut(type, type.getSimpleName(), false));
        }
        return Optional.empty();
    }

    private static boolean isMarkedAsTest(AnnotatedElement element) {
        return Arrays.stream(element.getAnnotations()).anyMatch(mark -> mark.annotationType().getSimpleName().equals("Test"));
    }

    /** Directly, or through the annotations of its annotations. */
    private static boolean isMarked(AnnotatedElement element, String name, Set<Class<?>> seen) {
        return Arrays.stream(element.getAnnotations())
            .map(Annotation::annotationType)
            .anyMatch(mark -> mark.getName().equals(name) || seen.add(mark) && isMarked(mark, name, seen));
    }

    private static boolean isTestCase(Class<?> type) {
        return type != null && (type.getName().equals("junit.framework.TestCase") || isTestCase(type.getSuperclass()));
    }
}
