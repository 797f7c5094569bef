package host;

import java.lang.reflect.Array;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

/** As much JSON as the laws need, since the JDK has none. */
class Json {
    static final Pattern token = Pattern.compile("\"[^\"]*\"|[-\\w]+|[\\[\\]{}]");

    static Object parse(String text) {
        return read(token.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new)));
    }

    static Object read(Deque<String> tokens) {
        var first = tokens.pop();
        if (first.startsWith("\"")) return first.substring(1, first.length() - 1);
        if (first.equals("true") || first.equals("false")) return Boolean.valueOf(first);
        if (!first.equals("[") && !first.equals("{")) return first.equals("null") ? null : Integer.valueOf(first);

        var items = new ArrayList<Object>();
        while (!"]}".contains(tokens.peek())) items.add(read(tokens));
        if (tokens.pop().equals("]")) return items;
        var fields = new HashMap<Object, Object>();
        for (int index = 0; index < items.size(); index += 2) fields.put(items.get(index), items.get(index + 1));
        return fields;
    }

    static String write(Object value) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) return String.valueOf(value);
        if (value instanceof Optional<?> maybe) return write(maybe.orElse(null));
        if (value instanceof Collection<?> items) return write(items.toArray());
        if (value instanceof Map<?, ?> fields)
            return fields.entrySet().stream().map(field -> write("" + field.getKey()) + ":" + write(field.getValue())).collect(Collectors.joining(",", "{", "}"));
        if (value.getClass().isArray())
            return IntStream.range(0, Array.getLength(value)).mapToObj(index -> write(Array.get(value, index))).collect(Collectors.joining(",", "[", "]"));
        return '"' + value.toString().replaceAll("[\\\\\"]", "\\\\$0").replaceAll("\\p{Cntrl}", " ") + '"';
    }
}
