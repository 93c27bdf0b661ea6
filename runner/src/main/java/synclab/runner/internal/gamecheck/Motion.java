package synclab.runner.internal.gamecheck;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.runner.internal.gamecheck.code.Watch;
import synclab.runner.internal.loading.GameCode;

/** Warns of movement that stays in sync but looks wrong on a screen, and of a game in which nothing can be done. */
final class Motion {
    /** A move is a teleport if it is longer than this, and several times as long as the thing's move before it. */
    private static final int LONGEST_GLIDE = 2 * Fixed.ONE;

    private static final int SUDDEN = 3;

    private final GameCode code;
    private final Findings findings;

    Motion(GameCode code, Findings findings) {
        this.code = code;
        this.findings = findings;
    }

    void check(List<Round> rounds) {
        rounds.forEach(this::checkMoves);
        if (!findings.has(Problem.CRASH) && findings.stepsRepeat() && inputsChangeNothing(rounds)) {
            findings.add(new Finding(
                    Problem.INPUTS_IGNORED,
                    code.wholeMethod("act"),
                    "The game goes just the same if nobody presses anything, so a pass would prove nothing."));
        }
    }

    private void checkMoves(Round round) {
        Map<Integer, Thing> before = byId(round.start());
        Map<Integer, Long> lastMoves = Map.of();
        for (Round.Frame frame : round.frames()) {
            Map<Integer, Thing> acted = byId(frame.acted());
            Map<Integer, Long> moves = new HashMap<>();
            for (Thing thing : frame.things()) {
                Thing old = before.get(thing.id());
                if (old == null || thing.kind().shape() == Kind.Shape.NONE || !old.glidesTo(thing)) {
                    continue;
                }
                long move = distance(old, thing);
                moves.put(thing.id(), move);
                Thing afterInputs = acted.getOrDefault(thing.id(), old);
                boolean byAdvance = distance(afterInputs, thing) > 0;
                if (move > LONGEST_GLIDE && move > SUDDEN * lastMoves.getOrDefault(thing.id(), move)) {
                    warn(
                            Problem.TELEPORT,
                            byAdvance ? "advance" : "act",
                            "A " + thing.kind() + " jumps " + move / Fixed.ONE
                                    + " cells or more in one frame, and screens will draw it gliding there.",
                            round,
                            frame,
                            old,
                            thing);
                } else if (thing.id() <= round.players() && byAdvance) {
                    warn(
                            Problem.MOVED_BY_ADVANCE,
                            "advance",
                            "advance() moves a player. A client that predicts only itself never calls it, and is corrected each time.",
                            round,
                            frame,
                            afterInputs,
                            thing);
                }
            }
            before = byId(frame.things());
            lastMoves = moves;
        }
    }

    private void warn(
            Problem problem, String method, String cause, Round round, Round.Frame frame, Thing from, Thing to) {
        // Of x and y, the one that changed most is named.
        boolean across = Math.abs((long) to.x() - from.x()) >= Math.abs((long) to.y() - from.y());
        Thing moved = across ? from.at(to.x(), from.y()) : from.at(from.x(), to.y());
        String subject = to.kind().name();
        if (!findings.has(problem, subject)) {
            findings.add(
                    subject,
                    new Finding(problem, placeOf(new Watch.Move(method, to, across), round, frame), cause)
                            .showing(Finding.Symptom.between(
                                    frame.number(), List.of(from), "before", List.of(moved), "after")));
        }
    }

    /** Plays up to the frame again, to see which line puts the thing in its new place. */
    private String placeOf(Watch.Move move, Round round, Round.Frame frame) {
        List<Round.Frame> earlier = round.frames().subList(0, frame.number() - 1);
        try (GameCopy copy = new GameCopy(code)) {
            World world = copy.start(round);
            for (Round.Frame each : earlier) {
                world = copy.step(world, each);
            }
            // A line that only copies another thing would store the same number.
            boolean ambiguous = Stream.concat(GameCopy.thingsOf(world).stream(), frame.things().stream())
                    .anyMatch(thing -> thing.id() != move.thing().id() && move.endsLevelWith(thing));
            copy.watch.lookFor(move, !ambiguous);
            copy.step(world, frame);
            return copy.watch.placeOfMove().orElse(code.wholeMethod(move.method()));
        }
    }

    private boolean inputsChangeNothing(List<Round> rounds) {
        try (GameCopy copy = new GameCopy(code)) {
            for (Round round : rounds) {
                World world = copy.start(round);
                for (Round.Frame frame : round.frames()) {
                    world = copy.engine.step(world, Collections.nCopies(round.players(), Buttons.NONE));
                    if (!GameCopy.thingsOf(world).equals(frame.things())) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static long distance(Thing from, Thing to) {
        return Math.max(Math.abs((long) to.x() - from.x()), Math.abs((long) to.y() - from.y()));
    }

    private static Map<Integer, Thing> byId(List<Thing> things) {
        Map<Integer, Thing> byId = new HashMap<>();
        things.forEach(thing -> byId.put(thing.id(), thing));
        return byId;
    }
}
