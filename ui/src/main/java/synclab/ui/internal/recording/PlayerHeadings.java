package synclab.ui.internal.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import synclab.core.Correction;
import synclab.core.Input;
import synclab.core.Position;
import synclab.runner.Cells;
import synclab.runner.TraceEvent;
import synclab.ui.internal.words.Messages;

/** Remembers which way each player was going, to say whether a correction moved it back or forward. */
final class PlayerHeadings {
    /** By player: the number of each input that changed its heading. */
    private final Map<Integer, NavigableMap<Integer, Input>> turns = new HashMap<>();

    void add(TraceEvent.InputGiven given) {
        if (given.input().isMove() && given.input() != headingAt(given.node(), given.number())) {
            turnsOf(given.node()).put(given.number(), given.input());
        }
    }

    /** The details of a correction's incident. */
    List<Object> describe(TraceEvent.Corrected event) {
        Correction correction = event.correction();
        String size = Cells.format(correction.size());
        return List.of(
                size,
                correction.ack(),
                place(correction, correction.authoritative()),
                place(correction, correction.predicted()),
                correction.replayed(),
                Messages.get("moved." + direction(correction, headingAt(event.node(), correction.ack())), size),
                Cells.format(correction.predicted().distanceTo(correction.authoritative())));
    }

    /** Only the axis that was wrong, if just one was. */
    private static String place(Correction correction, Position position) {
        if (correction.predicted().y() == correction.authoritative().y()) {
            return Cells.format(position.x());
        }
        return correction.predicted().x() == correction.authoritative().x()
                ? Cells.format(position.y())
                : Cells.format(position);
    }

    private static String direction(Correction correction, Input heading) {
        int dx = correction.after().x() - correction.before().x();
        int dy = correction.after().y() - correction.before().y();
        int along = switch (heading) {
            case RIGHT -> dx;
            case LEFT -> -dx;
            case DOWN -> dy;
            case UP -> -dy;
            default -> 0;
        };
        if (along == 0 || Math.abs(along) < correction.size()) {
            return "aside";
        }
        return along < 0 ? "back" : "forward";
    }

    private Input headingAt(int player, int number) {
        Map.Entry<Integer, Input> turn = turnsOf(player).floorEntry(number);
        return turn == null ? Input.STAY : turn.getValue();
    }

    private NavigableMap<Integer, Input> turnsOf(int player) {
        return turns.computeIfAbsent(player, unused -> new TreeMap<>());
    }
}
