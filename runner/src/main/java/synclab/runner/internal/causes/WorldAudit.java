package synclab.runner.internal.causes;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import synclab.core.Cheat;
import synclab.core.Correction;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.internal.engine.EngineGame;
import synclab.core.wire.Entity;
import synclab.runner.TraceEvent;
import synclab.runner.internal.causes.WorldBeliefs.Basis;
import synclab.runner.internal.causes.WorldBeliefs.Mistake;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.statesync.internal.InputLead;
import synclab.statesync.internal.WorldRepair;

/**
 * Says why a client that predicts the whole world was wrong. Several of its {@link WorldBeliefs} may have failed at once,
 * and most failures move nothing. So it predicts again with one put right at a time, and blames one that moves the thing.
 */
final class WorldAudit {
    /** Far more than a client leaves unacknowledged. */
    private static final int MOST_INPUTS = 1024;

    private final int player;
    private final EngineGame game;
    private final ServerHistory server;
    private final boolean isLatecomer;
    private final boolean teleports;
    private final boolean rounds;
    private final boolean isNotToldAll;
    private final NumberedQueue<Integer> inputs = new NumberedQueue<>(MOST_INPUTS);
    private final InputLead lead = new InputLead();

    private Basis older;
    private Basis newer;
    private Player mispredicted = Player.ABSENT;

    /** The client plays by {@code game}. */
    WorldAudit(int player, EngineGame game, World start, ServerHistory server, Scenario scenario) {
        this.player = player;
        this.game = game;
        this.server = server;
        this.isLatecomer = scenario.cast().get(player - 1).get(Settings.START_MS) > 0;
        this.teleports = scenario.cast().get(player - 1).get(Settings.CHEAT) == Cheat.TELEPORT;
        this.rounds = scenario.get(Settings.QUANTUM) > 1;
        this.isNotToldAll = scenario.get(Settings.INTEREST_RADIUS) > 0
                || (start.game().isPresent() && game.kinds().stream().anyMatch(Kind::isSecret));
        this.newer = new Basis(0, 0, start, Collections.nCopies(start.playerCount(), Buttons.NONE), 0);
        this.older = newer;
    }

    /** Takes the client's next event. */
    void follow(TraceEvent event) {
        if (event instanceof TraceEvent.InputGiven given) {
            inputs.push(given.buttons());
        } else if (event instanceof TraceEvent.Snapshot snapshot) {
            lead.onSnapshot(snapshot.tick(), snapshot.ack());
            older = newer;
            newer = new Basis(snapshot.tick(), snapshot.ack(), snapshot.world(), older.held(), lead.ticks());
            inputs.discardThrough(older.ack());
        }
    }

    void keysGuessed(List<Integer> buttons) {
        newer = new Basis(newer.tick(), newer.ack(), newer.world(), buttons, newer.lead());
    }

    void mispredicted(Player predicted) {
        mispredicted = predicted;
    }

    Finding corrected(long micros, Correction correction) {
        int error = Math.max(1, correction.predicted().distanceTo(correction.authoritative()));
        Finding cause = isLatecomer && older.ack() == 0
                ? new Finding(CauseKind.LATE_START)
                : blame(micros, player, error, newer.tick(), (first, second) -> {
                    Player one = first.player(player);
                    Player other = second.player(player);
                    return one.at(other.position()).thing().equals(other.thing())
                            ? one.position().distanceTo(other.position())
                            : error;
                });
        return cause.comparing(mispredicted, newer.world().player(player));
    }

    Finding repaired(long micros, WorldRepair repair) {
        if (newer.lead() != older.lead()) {
            return new Finding(CauseKind.LEAD_CHANGED).with(Fact.TICKS, newer.lead() - older.lead());
        }
        int thing = repair.thing();
        return blame(
                micros,
                thing,
                repair.distance(),
                inputs.last() + older.lead(),
                (first, second) -> placeOf(thing, first)
                        .flatMap(one -> placeOf(thing, second).map(one::distanceTo))
                        .orElse(repair.distance()));
    }

    /** The thing was wrong by {@code error} in this tick. {@code gap} says how far apart two worlds have it. */
    private Finding blame(long micros, int thing, int error, int tick, ToIntBiFunction<World, World> gap) {
        List<ServerHistory.Tick> ticks = server.between(older.tick(), newer.tick());
        WorldBeliefs beliefs = new WorldBeliefs(player, game, older, newer, inputs.all(), ticks);
        List<Mistake> mistakes = beliefs.mistakes(thing);
        Optional<Finding> first = mistakes.stream().findFirst().map(Mistake::cause);
        mistakes.add(new Mistake(new Finding(CauseKind.GAME_SPEED), beliefs.atServersSpeed(server.gameAt(micros))));

        World believed = beliefs.forecast().at(tick);
        Optional<Finding> weightiest = Optional.empty();
        int most = 0;
        for (Mistake mistake : mistakes) {
            int moved = gap.applyAsInt(believed, mistake.putRight().at(tick));
            if (2L * moved >= error) {
                return mistake.cause();
            } else if (moved > most) {
                most = moved;
                weightiest = Optional.of(mistake.cause());
            }
        }

        // No one mistake accounts for most of it. What follows cannot be put right in a forecast, or acts only jointly.
        if (teleports && thing == player) {
            return new Finding(CauseKind.REFUSED_CLAIM);
        }
        Optional<Finding> partial = weightiest;
        return beliefs.newcomer()
                .map(other -> new Finding(CauseKind.OTHER_JOINED).with(Fact.OTHER, other))
                .or(() -> causeIf(rounds, CauseKind.ROUNDED_WORLD))
                .or(() -> partial)
                .or(() -> causeIf(isNotToldAll, CauseKind.NOT_TOLD))
                .or(() -> causeIf(ticks.isEmpty(), CauseKind.SERVER_DIFFERED))
                .or(() -> first)
                .orElseGet(() -> new Finding(CauseKind.UNKNOWN));
    }

    private Optional<Position> placeOf(int thing, World world) {
        return game.entities(world).stream()
                .filter(entity -> entity.id() == thing)
                .findFirst()
                .map(Entity::position);
    }

    private static Optional<Finding> causeIf(boolean applies, CauseKind kind) {
        return applies ? Optional.of(new Finding(kind)) : Optional.empty();
    }
}
