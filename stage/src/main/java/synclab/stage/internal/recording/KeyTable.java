package synclab.stage.internal.recording;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Values;
import synclab.stage.internal.things.KeyCap;

/** One machine's table of frames by players at one moment: which keys it has, has guessed, or is waiting for. */
public final class KeyTable {
    /** What a machine knows of one player's key for one frame. */
    public enum Status {
        /** Not here, and not needed yet. */
        EMPTY,
        /** Here, for a frame that has not run. */
        READY,
        USED,
        /** Not here, and the machine is frozen for it. */
        MISSING,
        /** Not here; the frame ran on a guess. */
        GUESSED,
        GUESSED_RIGHT,
        GUESSED_WRONG,
        /** Used, but the other machine used a different key in this frame. */
        DISPUTED
    }

    /** The key is the guess while there is only a guess, and otherwise the real one. */
    public record Cell(Status status, KeyCap key) {}

    private static final int MOST_PLAYERS = 3;

    private final StageRecording recording;
    private final MachineRecord machine;
    private final long micros;
    private final int frame;

    public KeyTable(StageRecording recording, MachineRecord machine, long micros) {
        this.recording = recording;
        this.machine = machine;
        this.micros = micros;
        this.frame = machine.frameAt(micros);
    }

    /** The frame on the machine's screen. */
    public int frame() {
        return frame;
    }

    /** How many of the frames on a rollback peer's screen rest on a guess. */
    public int guessedFrames() {
        return recording.kind() == RowKind.ROLLBACK ? machine.track().predictedAt(micros) : 0;
    }

    /** The players of the row's two machines. In a larger game there is one more: one who is awaited, if any is. */
    public List<Integer> players() {
        List<Values> cast = recording.scenario().cast();
        return Stream.of(
                        Stream.of(recording.left().address(), recording.right().address()),
                        machine.awaitedAt(micros).stream(),
                        IntStream.rangeClosed(1, cast.size()).boxed())
                .flatMap(candidates -> candidates)
                .filter(player -> player > 0 && cast.get(player - 1).plays())
                .distinct()
                .limit(MOST_PLAYERS)
                .sorted()
                .toList();
    }

    public Cell cell(int player, int column) {
        if (recording.kind() == RowKind.NAIVE) {
            return naiveCell(player, column);
        }
        // A latecomer has no key before it enters, and its machine knows none from before the state that it was given.
        if (column <= Math.max(recording.joinedIn(player), machine.track().framesSkipped())) {
            return new Cell(Status.EMPTY, KeyCap.NONE);
        }
        int held = heldThrough(player, micros);
        boolean confirmed = column <= machine.confirmedAt(micros);
        if (column <= held || confirmed) {
            KeyCap key = confirmed ? usedKey(machine, player, column) : keyOf(player, column);
            return new Cell(column > frame ? Status.READY : outcomeOf(player, column, key), key);
        }
        if (column == held + 1 && machine.awaitedAt(micros).contains(player)) {
            return new Cell(Status.MISSING, KeyCap.NONE);
        }
        return column <= frame && recording.kind() == RowKind.ROLLBACK
                ? new Cell(Status.GUESSED, keyOf(player, held))
                : new Cell(Status.EMPTY, KeyCap.NONE);
    }

    /** Whether a frame that has its real key had first run on a guess, and if so how the last guess turned out. */
    Status outcomeOf(int player, int column, KeyCap real) {
        Optional<TraceEvent.InputsReceived> receipt = machine.receiptsFrom(player)
                .firstReaching(TraceEvent.InputsReceived::throughFrame, column)
                .filter(found ->
                        column > recording.numberOffsetOf(player) && machine.frameAt(found.micros() - 1) >= column);
        if (receipt.isEmpty()) {
            return Status.USED;
        }
        // A peer guesses that the player is still holding the newest key that it has.
        KeyCap guess = keyOf(player, heldThrough(player, receipt.get().micros() - 1));
        return guess.equals(real) ? Status.GUESSED_RIGHT : Status.GUESSED_WRONG;
    }

    private Cell naiveCell(int player, int column) {
        if (column > machine.confirmedAt(micros)) {
            return new Cell(Status.EMPTY, KeyCap.NONE);
        }
        MachineRecord other = machine == recording.left() ? recording.right() : recording.left();
        KeyCap key = usedKey(machine, player, column);
        boolean disputed = column <= other.confirmedAt(micros)
                && !usedKey(other, player, column).equals(key);
        return new Cell(disputed ? Status.DISPUTED : Status.USED, key);
    }

    private int heldThrough(int player, long moment) {
        if (player == machine.address()) {
            return recording.numberOffsetOf(player)
                    + recording.inputsOf(player).upTo(moment).size();
        }
        return machine.receiptsFrom(player)
                .latestAt(moment)
                .map(TraceEvent.InputsReceived::throughFrame)
                .orElse(recording.numberOffsetOf(player));
    }

    private KeyCap keyOf(int player, int column) {
        return recording.keyOf(player, column - recording.numberOffsetOf(player));
    }

    private static KeyCap usedKey(MachineRecord peer, int player, int column) {
        return new KeyCap(peer.confirmed(column).buttons().get(player - 1));
    }
}
