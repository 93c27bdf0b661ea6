package synclab.runner.internal.causes;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A client's prediction error, split by cause. Errors under the threshold are not corrected, so one correction may
 * repair the sum of several. It is put down to the cause with the largest share.
 *
 * <p>Invariant: the shares add up to the error, which is the way from the server's position to the predicted one.
 */
final class ErrorLedger {
    private record Share(Finding latest, Offset error, int moves) {}

    private final Map<CauseKind, Share> shares = new LinkedHashMap<>();
    private Offset total = Offset.NONE;

    Offset total() {
        return total;
    }

    void add(Finding cause, Offset error) {
        if (!error.isNone()) {
            shares.merge(
                    cause.kind(),
                    new Share(cause, error, 1),
                    (old, added) -> new Share(cause, old.error().plus(error), old.moves() + 1));
            total = total.plus(error);
        }
        if (total.isNone()) {
            shares.clear();
        }
    }

    /** Books a change that the error itself brought about, as when only one of the two positions is at a wall. */
    void addKnockOn(Offset error) {
        if (!error.isNone()) {
            add(largest(), error);
        }
    }

    /** Puts the whole of a new error down to one cause. */
    void replace(Finding cause, Offset error) {
        shares.clear();
        total = Offset.NONE;
        add(cause, error);
    }

    Finding largest() {
        return shares.values().stream()
                .max(Comparator.comparingLong(share -> share.error().along(total)))
                .map(share -> share.latest().kind() == CauseKind.SPEED_MISMATCH
                        ? share.latest().copy().with(Fact.MOVES, share.moves())
                        : share.latest().copy())
                .orElseGet(() -> new Finding(CauseKind.UNKNOWN));
    }
}
