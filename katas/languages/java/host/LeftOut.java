package host;

import java.lang.annotation.Annotation;
import java.lang.reflect.*;
import java.util.*;

/** A test that is declared, and that no framework in this process found: it is for another, or is written so that none would. */
record LeftOut(Class<?> type, String name, boolean isMiswritten) {
    static Optional<LeftOut> among(List<Class<?>> classes, Set<String> found) {
        for (var type : classes) {
            // The tests of an abstract class run in the classes that extend it.
            var heirs = classes.stream().filter(each -> type.isAssignableFrom(each) && !Modifier.isAbstract(each.getModifiers())).toList();
            if (type.isAnonymousClass() || heirs.stream().anyMatch(heir -> found.contains(heir.getName()))) continue;
            for (var method : type.getDeclaredMethods()) {
                var isJUnits = isMarked(method, "org.junit.platform.commons.annotation.Testable", new HashSet<>());
                if (method.isBridge() || !isJUnits && !isMarkedAsTest(method)) continue;
                if (heirs.stream().noneMatch(heir -> isAmong(found, heir, method) || overrides(heir, method)))
                    return Optional.of(new LeftOut(type, type.getSimpleName() + "." + method.getName(), isJUnits || heirs.isEmpty()));
            }
            var hasTests = found.stream().anyMatch(test -> test.startsWith(type.getName() + "#"));
            if (!hasTests && !heirs.isEmpty() && (isMarkedAsTest(type) || isTestCase(type))) return Optional.of(new LeftOut(type, type.getSimpleName(), false));
        }
        return Optional.empty();
    }

    private static boolean isAmong(Set<String> found, Class<?> heir, Method method) {
        var name = heir.getName() + "#" + method.getName();
        var parameters = Arrays.stream(method.getParameterTypes()).map(Class::getName).toList();
        return found.contains(name) || found.contains(name + "(" + String.join(", ", parameters) + ")");
    }

    private static boolean overrides(Class<?> heir, Method method) {
        return heir != method.getDeclaringClass() && Arrays.stream(heir.getDeclaredMethods())
            .anyMatch(own -> own.getName().equals(method.getName()) && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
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
