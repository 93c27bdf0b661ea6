package synclab.exercises.internal.labs.bug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.core.Position;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.sequences.Luck;

/**
 * One student's variant: a game, its fault, and a long session in which the fault first shows at input {@code moment}.
 *
 * <p>The session is random play, and the trigger is made to fit something that happens late in it. So nothing marks
 * the moment out from the play around it. No engine is run to make a case, so a change to one cannot change it.
 */
record BugCase(GameSetup game, HiddenFault fault, List<Route> session, int moment) {
    static final int SESSION_TICKS = 600;

    private static final int SESSION_PLAYERS = 4;
    private static final int EARLIEST_MOMENT = 420;
    private static final int LATEST_MOMENT = 560;

    /** The partner has held its key for so long that every machine guesses it rightly. */
    private static final int PARTNER_HOLDS = 5;

    /** A start is a whole cell, so the partner's place must still do when a student rounds it. */
    private static final int LEAST_MARGIN = 600;

    /** A session seldom has a moment that fits, but one is cheap to make, so this draws until one has. */
    static BugCase of(Variant variant) {
        Luck luck = variant.luck("lab13");
        GameSetup game = GameSetup.draw(luck);
        FaultKind kind = luck.oneOf(List.of(FaultKind.values()));
        Symptom symptom = luck.oneOf(List.of(Symptom.values()));
        Placing placing = luck.oneOf(List.of(Placing.values()));
        int held = luck.between(3, 5);
        int machine = luck.between(1, ScenarioLimits.MOST_PLAYERS);
        int sinceWrap = luck.between(0, HiddenFault.WRAP_FRAMES - 1);
        while (true) {
            List<Route> session = luck.several(SESSION_PLAYERS, () -> Route.random(luck, game.size(), SESSION_TICKS));
            Playthrough play = new Playthrough(game.rules(), session, LATEST_MOMENT);
            for (int moment = EARLIEST_MOMENT; moment <= LATEST_MOMENT; moment++) {
                for (Trigger.Pair pair : pairsAt(session, moment)) {
                    Position actor = play.before(moment).position(pair.actor());
                    Position partner = play.before(moment).position(pair.partner());
                    Route route = session.get(pair.actor() - 1);
                    Trigger trigger = new Trigger(
                            nearestCell(actor),
                            route.input(moment - luck.between(1, Trigger.MEMORY_FRAMES)),
                            held,
                            route.input(moment),
                            session.get(pair.partner() - 1).input(moment),
                            placing);
                    if (isFair(trigger, game.rules().wall())
                            && placing.margin(actor, partner, game.rules().wall()) >= LEAST_MARGIN
                            && play.pairAt(trigger, moment).equals(Optional.of(pair))
                            && play.firstMoment(trigger) == moment) {
                        int wrapFrame =
                                moment + game.inputDelay() - sinceWrap - HiddenFault.WRAP_FRAMES * (machine - 1);
                        return new BugCase(
                                game, new HiddenFault(kind, trigger, symptom, machine, wrapFrame), session, moment);
                    }
                }
            }
        }
    }

    int sessionFrame() {
        return moment + game.inputDelay();
    }

    /** The quarter of the map that the trigger's cells are in, such as "top left". */
    String quarter() {
        Position centre = fault.trigger().centre();
        int middle = game.rules().wall() / 2;
        return (centre.y() < middle ? "top " : "bottom ") + (centre.x() < middle ? "left" : "right");
    }

    /**
     * The pairs whose keys would let every kind of fault show under rollback. The actor's key is new, so the others
     * guess it wrongly. The partner's is not, and a third player's is, so the actor's machine meets the trigger twice.
     */
    private static List<Trigger.Pair> pairsAt(List<Route> session, int moment) {
        List<Integer> changing = IntStream.rangeClosed(1, session.size())
                .filter(player -> session.get(player - 1).changesKeyAt(moment))
                .boxed()
                .toList();
        List<Trigger.Pair> pairs = new ArrayList<>();
        for (int partner = 1; changing.size() > 1 && partner <= session.size(); partner++) {
            if (IntStream.range(0, PARTNER_HOLDS)
                    .map(ago -> moment - ago)
                    .noneMatch(session.get(partner - 1)::changesKeyAt)) {
                for (int actor : changing) {
                    pairs.add(new Trigger.Pair(actor, partner));
                }
            }
        }
        return pairs;
    }

    /** Every condition takes a key of its own, and the cells lie clear of the walls and within one quarter of the map. */
    private static boolean isFair(Trigger trigger, int wall) {
        return trigger.key().isMove()
                && trigger.leadUp() != Input.STAY
                && trigger.leadUp() != trigger.key()
                && trigger.partnerKey() != Input.STAY
                && IntStream.of(trigger.centre().x(), trigger.centre().y())
                        .allMatch(at -> Math.min(at, wall - at) >= 2 * Position.CELL
                                && Math.abs(2 * at - wall) >= 3 * Position.CELL);
    }

    private static Position nearestCell(Position place) {
        int half = Position.CELL / 2;
        return Position.ofCell((place.x() + half) / Position.CELL, (place.y() + half) / Position.CELL);
    }
}
