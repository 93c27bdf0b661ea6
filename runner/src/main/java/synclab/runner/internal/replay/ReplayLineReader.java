package synclab.runner.internal.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.runner.scenario.BadInput;

/** Reads a replay's JSON lines one at a time. Their size is limited, so that a damaged file cannot fill the memory. */
public final class ReplayLineReader {
    private static final int MOST_VALUES = 128;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(1 << 16).build())
            .build();

    private final Path file;
    private final JsonParser json;
    private final Map<String, List<String>> fields = new HashMap<>();

    public ReplayLineReader(Path file, InputStream in) throws IOException {
        this.file = file;
        this.json = FACTORY.createParser(in);
    }

    /** Moves to the next line, if there is one. */
    public boolean next() throws IOException {
        fields.clear();
        if (json.nextToken() == null) {
            return false;
        }
        require(json.hasToken(JsonToken.START_OBJECT), "this is not a replay");
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            List<String> values = new ArrayList<>();
            fields.put(json.currentName(), values);
            if (json.nextToken() != JsonToken.START_ARRAY) {
                add(values);
                continue;
            }
            while (json.nextToken() != JsonToken.END_ARRAY) {
                add(values);
            }
        }
        return true;
    }

    public boolean has(String name) {
        return fields.containsKey(name);
    }

    public List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    public String one(String name) {
        require(all(name).size() == 1, "\"" + name + "\" is missing");
        return all(name).get(0);
    }

    public void require(boolean condition, String problem) {
        if (!condition) {
            throw refuse(problem);
        }
    }

    public BadInput refuse(String problem) {
        return new BadInput(file + ", line " + json.currentLocation().getLineNr() + ": " + problem
                + ". Use an unedited file from \"synclab run SCENARIO --replay FILE\".");
    }

    private void add(List<String> values) throws IOException {
        require(
                json.currentToken().isScalarValue() && values.size() + fields.size() < MOST_VALUES,
                "this is not a replay");
        values.add(json.getText());
    }
}
