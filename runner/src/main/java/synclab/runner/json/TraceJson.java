package synclab.runner.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import synclab.core.Correction;
import synclab.core.Hash;
import synclab.core.internal.inputs.InputText;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.TraceWriter;
import synclab.runner.internal.causes.Fact;
import synclab.runner.internal.json.Json;

/** Writes a trace as JSON Lines while it happens, so a long one needs no memory. */
public final class TraceJson implements TraceWriter {
    private final JsonGenerator json;

    public TraceJson(Writer out) throws IOException {
        this.json = Json.generator(out);
    }

    @Override
    public void accept(TraceEvent event) {
        try {
            json.writeStartObject();
            json.writeNumberField("t_ms", event.micros() / 1000);
            json.writeStringField("node", NodeNames.of(event.node()));
            writeDetails(event);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void finish() throws IOException {
        json.flush();
    }

    private void writeDetails(TraceEvent event) throws IOException {
        if (event instanceof TraceEvent.InputGiven given) {
            begin("input", "number", given.number());
            json.writeStringField("input", InputText.of(given.buttons()));
        } else if (event instanceof TraceEvent.Frame frame) {
            begin("frame", "frame", frame.frame());
            Json.writeWorld(json, frame.world());
        } else if (event instanceof TraceEvent.Wait wait) {
            begin(wait.stall() ? "stall" : "wait", "frame", wait.frame());
            json.writeFieldName("waiting_for");
            json.writeArray(
                    wait.waitingFor().stream().map(NodeNames::of).toArray(String[]::new),
                    0,
                    wait.waitingFor().size());
        } else if (event instanceof TraceEvent.Replayed replayed) {
            json.writeStringField("event", "replayed");
            Json.writeWorld(json, replayed.after());
        } else if (event instanceof TraceEvent.ShotJudged judged) {
            begin("shot", "number", judged.shot().number());
            json.writeStringField("shooter", NodeNames.of(judged.shot().shooter()));
            json.writeBooleanField("hit", judged.shot().hit());
        } else if (event instanceof TraceEvent.CaughtUp caughtUp) {
            begin("caught_up", "frames", caughtUp.frames());
            json.writeNumberField("took_ms", caughtUp.millis());
            json.writeNumberField("bytes", caughtUp.bytes());
        } else if (event instanceof TraceEvent.Packet packet) {
            writePacket(packet);
        } else if (event instanceof TraceEvent.Net net) {
            NetEventJson.write(json, net.event());
        } else if (event instanceof TraceEvent.Fooled fooled) {
            json.writeStringField("event", "fooled");
            json.writeStringField("peer", NodeNames.of(fooled.packet().node()));
            Json.writeChoice(json, "fate", fooled.packet().fate());
        } else if (event instanceof TraceEvent.Echoed echoed) {
            begin("echo", "number", echoed.number());
            json.writeNumberField("round_trip_ms", echoed.roundTripMicros() / 1000);
        } else if (event instanceof TraceEvent.Named named) {
            json.writeStringField("event", named.name());
            for (Map.Entry<String, Long> field : named.fields().entrySet()) {
                json.writeNumberField(field.getKey(), field.getValue());
            }
        } else if (event instanceof TraceEvent.Cause cause) {
            writeCause(cause);
        } else if (event instanceof TraceEvent.OfPeer ofPeer) {
            writePeerDetails(ofPeer);
        } else {
            writeStateSyncDetails(event);
        }
    }

    private void writePeerDetails(TraceEvent.OfPeer event) throws IOException {
        if (event instanceof TraceEvent.Confirmed confirmed) {
            begin("confirmed", "frame", confirmed.frame());
            json.writeStringField("hash", Hash.hex(confirmed.hash()));
            json.writeStringField("inputs", InputText.of(confirmed.buttons()));
        } else if (event instanceof TraceEvent.InputsReceived received) {
            begin("inputs_received", "through_frame", received.throughFrame());
            json.writeStringField("player", NodeNames.of(received.player()));
        } else if (event instanceof TraceEvent.HashCheck check) {
            begin("hash_check", "frame", check.frame());
            json.writeBooleanField("matched", check.matched());
        } else if (event instanceof TraceEvent.Desync desync) {
            begin("desync", "frame", desync.frame());
            json.writeStringField("hash", Hash.hex(desync.hash()));
            json.writeStringField("peer", NodeNames.of(desync.peer()));
            json.writeStringField("peer_hash", Hash.hex(desync.peerHash()));
        } else if (event instanceof TraceEvent.Diagnosed diagnosed) {
            begin("diagnosis", "frame", diagnosed.diagnosis().frame());
            Json.writeDiagnosis(json, diagnosed.diagnosis());
        } else if (event instanceof TraceEvent.Rollback rollback) {
            begin("rollback", "frame", rollback.firstFrame());
            json.writeNumberField("depth", rollback.depth());
        } else if (event instanceof TraceEvent.Slowed slowed) {
            begin("slowed", "lead", slowed.lead());
        } else if (event instanceof TraceEvent.DelayChanged changed) {
            begin("input_delay", "ticks", changed.inputDelay());
            json.writeNumberField("round_trip_ms", changed.roundTripMicros() / 1000);
        } else {
            throw new IllegalArgumentException("No JSON form for " + event);
        }
    }

    private void writeStateSyncDetails(TraceEvent event) throws IOException {
        if (event instanceof TraceEvent.Snapshot snapshot) {
            begin("snapshot", "tick", snapshot.tick());
            json.writeNumberField("ack", snapshot.ack());
        } else if (event instanceof TraceEvent.PredictionCheck check) {
            begin("prediction_check", "ack", check.ack());
            json.writeNumberField("error", check.error());
        } else if (event instanceof TraceEvent.Corrected corrected) {
            writeCorrection(corrected.correction());
        } else if (event instanceof TraceEvent.Drew drew) {
            begin("drawn", "snapshot", drew.drawing().basisTick());
            Json.writePosition(json, "own", drew.drawing().own());
            json.writeNumberField("buffered_ms", drew.drawing().bufferedMicros() / 1000);
            json.writeBooleanField("starved", drew.drawing().starved());
        } else if (event instanceof TraceEvent.InputApplied applied) {
            begin("input_applied", "number", applied.number());
            json.writeStringField("player", NodeNames.of(applied.player()));
        } else if (event instanceof TraceEvent.InputsHeld held) {
            begin("input_buffer", "held", held.count());
            json.writeStringField("player", NodeNames.of(held.player()));
            json.writeBooleanField("starved", held.starved());
        } else if (event instanceof TraceEvent.Refused refused) {
            begin("rejected", "number", refused.number());
            json.writeStringField("sender", NodeNames.of(refused.sender()));
            Json.writeChoice(json, "reason", refused.reason());
        } else if (event instanceof TraceEvent.IllegalMove illegal) {
            begin("illegal_move", "number", illegal.number());
            json.writeStringField("player", NodeNames.of(illegal.player()));
            json.writeStringField("sender", NodeNames.of(illegal.sender()));
            Json.writeChoice(json, "reason", illegal.reason());
        } else if (event instanceof TraceEvent.SnapshotSent sent) {
            begin("snapshot_sent", "bytes", sent.bytes());
            json.writeStringField("to", NodeNames.of(sent.to()));
            json.writeNumberField("baseline", sent.baseline());
            json.writeNumberField("entities", sent.entities());
        } else {
            throw new IllegalArgumentException("No JSON form for " + event);
        }
    }

    private void writeCorrection(Correction correction) throws IOException {
        begin("correction", "ack", correction.ack());
        Json.writePosition(json, "predicted", correction.predicted());
        Json.writePosition(json, "authoritative", correction.authoritative());
        json.writeNumberField("replayed", correction.replayed());
        json.writeNumberField("size", correction.size());
    }

    private void writePacket(TraceEvent.Packet packet) throws IOException {
        begin("packet", "bytes", packet.bytes());
        json.writeStringField("to", NodeNames.of(packet.to()));
        json.writeNumberField("index", packet.index());
        if (packet.type().isPresent()) {
            Json.writeChoice(json, "type", packet.type().get());
        }
        Json.writeChoice(json, "fate", packet.fate());
        json.writeArrayFieldStart("arrives_ms");
        for (long micros : packet.arrivalMicros()) {
            json.writeNumber(micros / 1000);
        }
        json.writeEndArray();
    }

    private void writeCause(TraceEvent.Cause cause) throws IOException {
        json.writeStringField("event", "cause");
        json.writeStringField("reason", cause.reason());
        for (Map.Entry<String, Long> fact : cause.facts().entrySet()) {
            if (Fact.isInput(fact.getKey())) {
                json.writeStringField(fact.getKey(), InputText.of(Fact.buttonsOf(fact.getValue())));
            } else {
                json.writeNumberField(fact.getKey(), fact.getValue());
            }
        }
    }

    private void begin(String event, String firstField, int value) throws IOException {
        json.writeStringField("event", event);
        json.writeNumberField(firstField, value);
    }
}
