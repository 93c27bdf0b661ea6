package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;

/** Compares two peers frame by frame. It sees both at once, so it knows of a desync before either peer does. */
public final class Parting {
    /** The two hashes of one frame. */
    public record Hashes(int frame, long left, long right) {
        public boolean match() {
            return left == right;
        }
    }

    /**
     * How far apart the two worlds of a frame are.
     *
     * @param micros when the second peer had run the frame
     * @param cells the largest distance between any thing's two places
     * @param playerCells the same for the players alone. A coin's leaps, when it is taken a frame apart, can hide that.
     */
    public record Gap(long micros, double cells, double playerCells) {}

    private final MachineRecord left;
    private final MachineRecord right;
    private final List<Gap> gaps = new ArrayList<>();

    /** The first frame whose hashes differ, and under resync each later one that differs after a frame that did not. */
    private final TreeSet<Integer> partings = new TreeSet<>();

    public Parting(MachineRecord left, MachineRecord right) {
        this.left = left;
        this.right = right;
    }

    /** The hashes of the newest frame that both have run for good. */
    public Optional<Hashes> hashesAt(long micros) {
        int frame = commonFrameAt(micros);
        return frame == 0 ? Optional.empty() : Optional.of(hashesOf(frame));
    }

    /** The hashes of the frame on both screens, if that is one frame, and one of them has guessed a key for it. */
    public Optional<Hashes> guessedHashesAt(long micros) {
        int frame = left.frameAt(micros);
        if (frame != right.frameAt(micros) || frame <= Math.max(commonFrameAt(micros), framesSkipped())) {
            return Optional.empty();
        }
        return Optional.of(new Hashes(
                frame,
                left.track().frameAt(micros).world().hash(),
                right.track().frameAt(micros).world().hash()));
    }

    /** The frame in which the two parted, if both have run it by now. After a resync they may part anew. */
    public OptionalInt firstDifferentAt(long micros) {
        Integer parted = gapsUpTo(micros).isEmpty() ? null : partings.floor(commonFrameAt(micros));
        return parted == null ? OptionalInt.empty() : OptionalInt.of(parted);
    }

    /** Whether the two have parted, and a resync has brought them together again. */
    public boolean isRepairedAt(long micros) {
        return left.mayResync()
                && firstDifferentAt(micros).isPresent()
                && hashesOf(commonFrameAt(micros)).match();
    }

    /** The gap after each frame that both have run so far. */
    public List<Gap> gapsUpTo(long micros) {
        int frames = Math.max(0, commonFrameAt(micros) - framesSkipped());
        while (gaps.size() < frames) {
            int frame = framesSkipped() + gaps.size() + 1;
            boolean match = hashesOf(frame).match();
            if (!match
                    && (partings.isEmpty()
                            || (left.mayResync() && hashesOf(frame - 1).match()))) {
                partings.add(frame);
            }
            List<Board.Difference> differences =
                    match ? List.of() : left.boardOfFrame(frame).differencesFrom(right.boardOfFrame(frame));
            gaps.add(new Gap(
                    Math.max(
                            left.confirmed(frame).micros(),
                            right.confirmed(frame).micros()),
                    Board.widestOf(differences, piece -> true),
                    Board.widestOf(differences, Piece::isPlayer)));
        }
        return gaps.subList(0, frames);
    }

    /** Where one peer's things differ from the other's, in the newest frame that both have run for good. */
    public List<Board.Difference> differencesAt(long micros, MachineRecord seenFrom) {
        if (hashesAt(micros).filter(hashes -> !hashes.match()).isEmpty()) {
            return List.of();
        }
        int frame = commonFrameAt(micros);
        return seenFrom.boardOfFrame(frame).differencesFrom((seenFrom == left ? right : left).boardOfFrame(frame));
    }

    private int commonFrameAt(long micros) {
        int frame = Math.min(left.confirmedAt(micros), right.confirmedAt(micros));
        return frame > framesSkipped() ? frame : 0;
    }

    private int framesSkipped() {
        return Math.max(left.track().framesSkipped(), right.track().framesSkipped());
    }

    private Hashes hashesOf(int frame) {
        return new Hashes(
                frame, left.confirmed(frame).hash(), right.confirmed(frame).hash());
    }
}
