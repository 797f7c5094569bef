package host;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.Path;
import java.util.*;

/** Stays up, compiles the adapter on each `load`, and answers calls to its static methods, one line of JSON each. */
public class CallAdapter {
    static final Workbench workbench = new Workbench();
    static final Map<String, Method> functions = new HashMap<>();

    public static void main(String[] arguments) {
        var requests = Kit.requests();
        System.setIn(InputStream.nullInputStream());
        requests.forEach(CallAdapter::respond);
        Runtime.getRuntime().halt(0);
    }

    static void respond(String request) {
        try {
            if (request.equals("load")) load();
            else call((List<?>) Json.parse(request));
        } catch (Problems problems) {
            problems.tell();
            Kit.say("done", 1);
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            answer(Map.of("error", error.getCause().toString()));
        } catch (RuntimeException | ReflectiveOperationException | IOException | LinkageError error) {
            answer(Map.of("error", error.toString()));
        }
    }

    /** A test is compiled only if the adapter uses it, since a red one often does not compile. */
    static void load() throws IOException, ReflectiveOperationException {
        var sources = new Sources();
        var project = workbench.project(sources);
        var adapter = adapterIn(sources);
        var files = sources.rest().stream().filter(file -> file.equals(adapter) || !file.startsWith("src/test") && !Sources.declaresTests(file)).toList();
        var loader = project.compile(sources.production(), files, List.of(Path.of("src/test/java")));
        Thread.currentThread().setContextClassLoader(loader);
        Kit.say("running", "");

        var values = new HashMap<String, Object>();
        functions.clear();
        for (var method : Class.forName(Sources.packageOf(adapter) + "Adapter", true, loader).getDeclaredMethods()) {
            if (!Modifier.isStatic(method.getModifiers()) || Modifier.isPrivate(method.getModifiers())) continue;
            method.setAccessible(true);
            if (method.getParameterCount() == 0) values.put(method.getName(), method.invoke(null));
            else functions.put(method.getName(), method);
        }
        answer(Map.of("functions", functions.keySet(), "values", values));
    }

    /** A pair that writes one in their package may leave the starter's, which has only comments. */
    static Path adapterIn(Sources sources) {
        var all = sources.rest().stream().filter(file -> file.startsWith("src/test/java") && file.endsWith("Adapter.java")).toList();
        var written = all.stream().filter(file -> Sources.withoutComments(file).contains("static")).toList();
        if (written.size() > 1) throw new Problems(written.get(0), "There is a second adapter, " + Folders.withSlashes(written.get(1)) + ". Delete one of them.");
        return (written.isEmpty() ? all : written).get(0);
    }

    /** A twist adds an argument, which a method need not take. */
    static void call(List<?> request) throws ReflectiveOperationException {
        var method = functions.get(request.get(0));
        var types = method.getParameterTypes();
        var arguments = new Object[types.length];
        for (int index = 0; index < types.length && index + 1 < request.size(); index++)
            arguments[index] = convert(request.get(index + 1), types[index]);
        var reply = new HashMap<String, Object>(Map.of("arguments", arguments));
        reply.put("value", method.invoke(null, arguments));
        answer(reply);
    }

    static Object convert(Object value, Class<?> type) {
        if (!type.isArray() || !(value instanceof List<?> items)) return value;
        var array = Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++)
            Array.set(array, index, convert(items.get(index), type.getComponentType()));
        return array;
    }

    static void answer(Map<String, ?> reply) {
        Kit.say("answer", Json.write(reply));
    }
}
