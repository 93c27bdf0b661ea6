package synclab.ui.internal.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import synclab.core.Correction;
import synclab.core.Position;
import synclab.core.game.Buttons;
import synclab.runner.Cells;
import synclab.runner.TraceEvent;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.things.KeyCap;

/** Remembers which way each player was going, to say whether a correction moved it back or forward. */
final class PlayerHeadings {
    /** By player: the number of each input that changed its heading. */
    private final Map<Integer, NavigableMap<Integer, KeyCap>> turns = new HashMap<>();

    void add(TraceEvent.InputGiven given) {
        KeyCap heading = new KeyCap(Buttons.toward(Buttons.x(given.buttons()), Buttons.y(given.buttons())));
        if (heading.isArrow() && !heading.equals(headingAt(given.node(), given.number()))) {
            turnsOf(given.node()).put(given.number(), heading);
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

    private static String direction(Correction correction, KeyCap heading) {
        int dx = correction.after().x() - correction.before().x();
        int dy = correction.after().y() - correction.before().y();
        int along = dx * heading.across() + dy * heading.down();
        if (along == 0 || Math.abs(along) < correction.size()) {
            return "aside";
        }
        return along < 0 ? "back" : "forward";
    }

    private KeyCap headingAt(int player, int number) {
        Map.Entry<Integer, KeyCap> turn = turnsOf(player).floorEntry(number);
        return turn == null ? KeyCap.NONE : turn.getValue();
    }

    private NavigableMap<Integer, KeyCap> turnsOf(int player) {
        return turns.computeIfAbsent(player, unused -> new TreeMap<>());
    }
}
