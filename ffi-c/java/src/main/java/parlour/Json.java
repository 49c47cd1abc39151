package parlour;

import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Options cross to C as JSON. */
final class Json {
    private Json() {}

    /** An object whose values are numbers, booleans, null or JSON already. */
    static String object(Map<?, ?> fields) {
        return fields.entrySet().stream()
                .map(field -> text(String.valueOf(field.getKey())) + ":" + value(field.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
    }

    static String text(String text) {
        return text.chars()
                .mapToObj(unit -> String.format("\\u%04x", unit))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** An object whose strings are text, and not JSON already. */
    static String words(Map<String, ?> fields) {
        Map<String, Object> quoted = new HashMap<>();
        fields.forEach((name, it) -> quoted.put(name, it instanceof String word ? text(word) : it));
        return object(quoted);
    }

    static String number(double number) {
        return value(number);
    }

    static String word(Enum<?> choice) {
        return text(choice.name().toLowerCase(Locale.ROOT));
    }

    /** A copy of some options, in which one has this JSON as its value. */
    static Map<String, String> with(Map<String, String> options, String name, String json) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(name, json);
        return changed;
    }

    /** Reads a ramp as the core writes it, like {@code {"1":1.0,"2":4.0}}. */
    static SortedMap<Integer, Double> ramp(String json) {
        SortedMap<Integer, Double> ramp = new TreeMap<>();
        Data steps = Data.fromJson(json);
        steps.getNames("")
                .forEach(count -> ramp.put(Integer.valueOf(count), steps.getDouble(count)));
        return Collections.unmodifiableSortedMap(ramp);
    }

    /** JSON has no NaN or infinity, so those go as text, for the core to refuse. */
    private static String value(Object value) {
        boolean isNotFinite = value instanceof Number it && !Double.isFinite(it.doubleValue());
        return isNotFinite ? text(value.toString()) : String.valueOf(value);
    }
}
