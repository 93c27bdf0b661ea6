package synclab.stage.internal.recording;

import java.util.List;
import synclab.runner.TraceEvent;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.things.KeyCap;
import synclab.stage.internal.things.Playfield;

/** A state-sync client at one moment: its keys that the server has not confirmed, and its recent path. */
public final class ClientMoment {
    /** Where a machine had the client's player at some moment. */
    public record Sample(long micros, Spot at) {}

    private final StageRecording recording;
    private final MachineRecord client;
    private final long micros;

    public ClientMoment(StageRecording recording, long micros) {
        this.recording = recording;
        this.client = recording.left();
        this.micros = micros;
    }

    /** The number of the newest key that a snapshot has confirmed. */
    public int confirmedKeys() {
        return client.track()
                .of(TraceEvent.Snapshot.class)
                .latestAt(micros)
                .map(TraceEvent.Snapshot::ack)
                .orElse(0);
    }

    public int givenKeys() {
        return recording.inputsOf(client.address()).upTo(micros).size();
    }

    public KeyCap key(int number) {
        return recording.keyOf(client.address(), number);
    }

    /** The number of the last key that moved the player, or 0 if none has. */
    public int lastMove() {
        int number = givenKeys();
        while (number > 0 && !key(number).isArrow()) {
            number--;
        }
        return number;
    }

    /** The player's place in each of a machine's frames since a moment. */
    public List<Sample> pathOn(MachineRecord machine, long sinceMicros) {
        return machine.track().of(TraceEvent.Frame.class).between(sinceMicros, micros).stream()
                .filter(frame -> frame.world().has(client.address()))
                .map(frame -> new Sample(
                        frame.micros(), Playfield.spotOf(frame.world().position(client.address()))))
                .toList();
    }

    /** Where each correction since a moment left the player. */
    public List<Sample> corrections(long sinceMicros) {
        return client.track().of(TraceEvent.Corrected.class).between(sinceMicros, micros).stream()
                .map(event -> new Sample(
                        event.micros(), Playfield.spotOf(event.correction().after())))
                .toList();
    }
}
