package synclab.runner.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import synclab.core.Hash;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.runner.Diagnosis;
import synclab.runner.NodeNames;

/** The pieces of JSON that results and traces share. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private Json() {}

    /** A generator that leaves closing the writer to its owner, and puts nothing between documents. */
    public static JsonGenerator generator(Writer out) throws IOException {
        return FACTORY.createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .setRootValueSeparator(null);
    }

    public static void writeChoice(JsonGenerator json, String name, Enum<?> choice) throws IOException {
        json.writeStringField(name, choice.name().toLowerCase(Locale.ROOT));
    }

    public static void writePosition(JsonGenerator json, String name, Position position) throws IOException {
        json.writeFieldName(name);
        writePair(json, position);
    }

    /** The fields {@code hash} and {@code players}, and {@code things} in any game but the grid game. */
    public static void writeWorld(JsonGenerator json, World world) throws IOException {
        json.writeStringField("hash", Hash.hex(world.hash()));
        json.writeArrayFieldStart("players");
        for (Player player : world.players()) {
            if (player.present()) {
                writePair(json, player.position());
            } else {
                json.writeNull();
            }
        }
        json.writeEndArray();
        if (world.game().isPresent()) {
            json.writeArrayFieldStart("things");
            for (Thing thing : world.game().get().things()) {
                writeThing(json, thing);
            }
            json.writeEndArray();
        }
    }

    /** The fields that follow {@code frame}. Values are text, as one may need all 64 bits. */
    public static void writeDiagnosis(JsonGenerator json, Diagnosis diagnosis) throws IOException {
        json.writeStringField("entity", diagnosis.field().entity());
        json.writeStringField("field", diagnosis.field().name());
        json.writeNumberField("fields_differing", diagnosis.fieldsDiffering());
        json.writeArrayFieldStart("values");
        for (Diagnosis.Side side : List.of(diagnosis.first(), diagnosis.second())) {
            json.writeStartObject();
            json.writeStringField("node", NodeNames.of(side.node()));
            json.writeStringField("value", side.value());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeThing(JsonGenerator json, Thing thing) throws IOException {
        json.writeStartObject();
        json.writeNumberField("id", thing.id());
        json.writeStringField("kind", thing.kind().name());
        writePosition(json, "at", new Position(thing.x(), thing.y()));
        json.writeObjectFieldStart("fields");
        for (String field : thing.kind().fields()) {
            json.writeNumberField(field, thing.get(field));
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void writePair(JsonGenerator json, Position position) throws IOException {
        json.writeArray(new int[] {position.x(), position.y()}, 0, 2);
    }
}
