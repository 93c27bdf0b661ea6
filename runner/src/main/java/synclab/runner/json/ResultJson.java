package synclab.runner.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import synclab.core.Hash;
import synclab.runner.Check;
import synclab.runner.NodeNames;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;

/** Writes results in format 1. */
public final class ResultJson {
    private static final int FORMAT = 1;

    private ResultJson() {}

    /** One result, as an object. */
    public static void write(Writer out, Result result) throws IOException {
        try (JsonGenerator json = indented(out)) {
            writeResult(json, result);
            json.writeRaw('\n');
        }
    }

    /** Several, as an array. */
    public static void write(Writer out, List<Result> results) throws IOException {
        try (JsonGenerator json = indented(out)) {
            json.writeStartArray();
            for (Result result : results) {
                writeResult(json, result);
            }
            json.writeEndArray();
            json.writeRaw('\n');
        }
    }

    /** A generator with the layout of every JSON document that SyncLab prints. It leaves the writer open. */
    public static JsonGenerator indented(Writer out) throws IOException {
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        return Json.generator(out)
                .setPrettyPrinter(new DefaultPrettyPrinter(separators)
                        .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                        .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance));
    }

    private static void writeResult(JsonGenerator json, Result result) throws IOException {
        json.writeStartObject();
        json.writeNumberField("format", FORMAT);
        json.writeStringField("scenario", result.scenario());
        json.writeStringField("engine", result.engine().key());
        json.writeNumberField("seed", result.seed());
        json.writeBooleanField("passed", result.passed());
        json.writeStringField("digest", Hash.hex(result.digest()));
        json.writeObjectFieldStart("metrics");
        for (Metric metric : Metric.values()) {
            json.writeNumberField(metric.key(), result.metric(metric));
        }
        json.writeEndObject();
        json.writeArrayFieldStart("checks");
        for (Check check : result.checks()) {
            json.writeStartObject();
            json.writeStringField("name", check.name());
            json.writeBooleanField("passed", check.passed());
            json.writeStringField("detail", check.detail());
            json.writeEndObject();
        }
        json.writeEndArray();
        if (!result.notes().isEmpty()) {
            json.writeFieldName("notes");
            json.writeArray(
                    result.notes().toArray(String[]::new), 0, result.notes().size());
        }
        if (result.diagnosis().isPresent()) {
            json.writeObjectFieldStart("desync");
            json.writeNumberField("frame", result.diagnosis().get().frame());
            Json.writeDiagnosis(json, result.diagnosis().get());
            json.writeEndObject();
        }
        json.writeArrayFieldStart("nodes");
        for (Result.NodeState node : result.nodes()) {
            json.writeStartObject();
            json.writeStringField("name", NodeNames.of(node.address()));
            Json.writeWorld(json, node.world());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
