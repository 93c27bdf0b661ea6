package synclab.stage.internal.causes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.GridInputs;
import synclab.net.PacketId;
import synclab.runner.Cells;
import synclab.runner.TraceEvent;
import synclab.runner.internal.causes.CauseKind;
import synclab.runner.internal.causes.Fact;
import synclab.runner.internal.causes.WrongField;
import synclab.stage.internal.words.StageWords;

/** Puts a cause into words, for someone who has never heard of netcode. */
public final class Reasons {
    /** The end of each button's key among the words, from the lowest bit. */
    private static final List<String> BUTTONS = List.of("up", "down", "left", "right", "fire", "jump");

    private Reasons() {}

    /** A few short sentences that say only why. What happened is for the caller to say. */
    public static String explain(TraceEvent.Cause cause, StageWords words) {
        String why = words.get(
                "cause." + CauseKind.of(cause).reason() + variantOf(cause),
                subjectOf(cause, words),
                words.get("player", Fact.PLAYER.in(cause)),
                words.get("player", Fact.OTHER.in(cause)),
                Fact.TRIP_MS.in(cause),
                Fact.USUAL_MS.in(cause),
                Fact.COVERED_MS.in(cause),
                Cells.format(Fact.SERVER_STEP.in(cause)),
                Cells.format(Fact.CLIENT_STEP.in(cause)),
                Fact.MOVES.in(cause),
                nameOf(Fact.GUESSED.buttonsIn(cause), words),
                nameOf(Fact.ACTUAL.buttonsIn(cause), words),
                wayOf(cause, words),
                bottleneckOf(cause, words),
                Math.abs(Fact.TICKS.in(cause)));
        // A wrong place is plain to see, and is told with the correction itself. Any other field is not.
        return WrongField.allIn(cause).stream()
                .filter(field -> !field.isPlace())
                .findFirst()
                .map(field -> words.get(
                        "cause.field",
                        why,
                        field.name(),
                        Long.toString(field.authoritative()),
                        Long.toString(field.predicted()),
                        words.get("player", Fact.PLAYER.in(cause))))
                .orElse(why);
    }

    /** The packet to point at: the one that was lost or late, or that is still on its way. */
    public static Optional<PacketId> packetOf(TraceEvent.Cause cause) {
        return Fact.packetOf(cause);
    }

    private static String variantOf(TraceEvent.Cause cause) {
        return switch (CauseKind.of(cause)) {
            case SLOW_LINK -> {
                if (!Fact.FRAME.isIn(cause)) {
                    yield ".client";
                } else if (Fact.GUESSED_FRAMES.isIn(cause)) {
                    yield ".rollback";
                }
                yield Fact.COVERED_MS.in(cause) == 0 ? ".no_delay" : "";
            }
            case QUEUED, QUEUE_FULL -> Fact.UPLINK.isIn(cause) || Fact.DOWNLINK.isIn(cause) ? ".access" : "";
            case SPEED_MISMATCH -> Fact.MOVES.in(cause) > 1 ? ".added_up" : "";
            case WRONG_GUESS, OTHER_TURNED -> Fact.ACTUAL.buttonsIn(cause) == GridInputs.LEAVE ? ".left" : "";
            case LEAD_CHANGED -> Fact.TICKS.in(cause) < 0 ? ".sooner" : "";
            default -> "";
        };
    }

    /** The key that the cause is about. A peer's goes by its frame, and a client's by its number. */
    private static String subjectOf(TraceEvent.Cause cause, StageWords words) {
        String player = words.get("player", Fact.PLAYER.in(cause));
        if (Fact.FRAME.isIn(cause)) {
            return words.get(
                    Fact.PLAYER.isIn(cause) ? "cause.subject.frame" : "cause.subject.everyone",
                    player,
                    Long.toString(Fact.FRAME.in(cause)));
        }
        return Fact.ACK.isIn(cause)
                ? words.get("cause.subject.answer", player, Long.toString(Fact.ACK.in(cause)))
                : words.get("cause.subject.number", player, Long.toString(Fact.NUMBER.in(cause)));
    }

    private static String wayOf(TraceEvent.Cause cause, StageWords words) {
        if (!Fact.VIA.isIn(cause)) {
            return words.get("cause.way.direct");
        }
        return words.get(Fact.VIA.in(cause) == 0 ? "cause.way.relay" : "cause.way.host");
    }

    private static String bottleneckOf(TraceEvent.Cause cause, StageWords words) {
        Fact link = Fact.UPLINK.isIn(cause) ? Fact.UPLINK : Fact.DOWNLINK;
        return words.get("cause." + link.key(), words.get("player", link.in(cause)));
    }

    /** Such as "Up", or "Up+Right+Fire at 90°". */
    private static String nameOf(int buttons, StageWords words) {
        if (GridInputs.isPlain(buttons)) {
            return words.get("cause.key." + StageWords.keyOf(GridInputs.nearest(buttons)));
        }
        String held = IntStream.range(0, BUTTONS.size())
                .filter(bit -> Buttons.holds(buttons, 1 << bit))
                .mapToObj(bit -> words.get("cause.key." + BUTTONS.get(bit)))
                .reduce((first, second) -> first + "+" + second)
                .orElse(words.get("cause.key.stay"));
        OptionalInt aim = Buttons.aim(buttons);
        return aim.isPresent() ? words.get("cause.key.aimed", held, aim.getAsInt()) : held;
    }
}
