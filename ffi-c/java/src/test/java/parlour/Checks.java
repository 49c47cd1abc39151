package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What several tests need. */
final class Checks {
    private Checks() {}

    static List<JsonObject> rows(String name) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("tests", "data", name));
        return lines.stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    static void refused(Class<? extends RuntimeException> type, String reason, Runnable call) {
        assertEquals(reason, ((Refusal) assertThrows(type, call::run)).reason());
    }
}
