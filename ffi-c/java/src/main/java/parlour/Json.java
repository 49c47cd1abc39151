package parlour;

import java.util.Map;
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

    /** JSON has no NaN or infinity, so those go as text, for the core to refuse. */
    private static String value(Object value) {
        boolean isNotFinite = value instanceof Number it && !Double.isFinite(it.doubleValue());
        return isNotFinite ? text(value.toString()) : String.valueOf(value);
    }
}
