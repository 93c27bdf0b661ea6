package synclab.core.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.GameState;
import synclab.core.Hash;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/**
 * One state of a game, with its things as they were when it was made. It also knows who is absent, so that a game need
 * not: a player who leaves may keep a thing.
 */
final class AdaptedState<S> implements GameState {
    /** What all the states of one run share. Seats beyond the players are spectators'. */
    record Origin<S>(GuardedGame<S> game, S start, int players, int seats) {}

    private final Origin<S> origin;
    private final S state;
    private final List<Thing> things;

    /** A bit for each player who has left or is yet to come, with player 1's lowest. */
    private final long absent;

    AdaptedState(Origin<S> origin, S state, long absent) {
        this.origin = origin;
        this.state = state;
        this.things = origin.game().things(state);
        this.absent = absent;
    }

    Origin<S> origin() {
        return origin;
    }

    S state() {
        return state;
    }

    long absent() {
        return absent;
    }

    @Override
    public List<Thing> things() {
        return things;
    }

    AdaptedState<S> next(S nextState) {
        return new AdaptedState<>(origin, nextState, absent);
    }

    AdaptedState<S> assembled(List<Thing> from, long nowAbsent) {
        S assembled = origin.game().call("assemble", game -> game.assemble(List.copyOf(from), origin.start()));
        return new AdaptedState<>(origin, assembled, nowAbsent);
    }

    AdaptedState<S> without(int player) {
        S left = origin.game().call("leave", game -> game.leave(state, player));
        return new AdaptedState<>(origin, left, absent | bitOf(player));
    }

    AdaptedState<S> joinedBy(int player) {
        S joined = origin.game().call("join", game -> game.join(state, player));
        return new AdaptedState<>(origin, joined, absent & ~bitOf(player));
    }

    /** Its players and units are a summary of the things, for the metrics and views that know no particular game. */
    World toWorld() {
        Player[] players = new Player[origin.seats()];
        Arrays.fill(players, Player.ABSENT);
        List<Position> units = new ArrayList<>(things.size());
        List<Thing> present = new ArrayList<>();
        List<Thing> tallies = new ArrayList<>();
        for (Thing thing : things) {
            if (thing.id() <= origin.players() && !isAbsent(thing.id())) {
                present.add(thing);
            } else if (thing.kind().shape() != Kind.Shape.NONE) {
                units.add(new Position(thing.x(), thing.y()));
            }
            if (thing.kind().shape() == Kind.Shape.NONE
                    && thing.kind().ownerField().isPresent()) {
                tallies.add(thing);
            }
        }
        for (Thing player : present) {
            players[player.id() - 1] = new Player(
                    new Position(player.x(), player.y()),
                    countOf(player, "score", tallies),
                    countOf(player, "hits", tallies),
                    true,
                    Optional.of(player));
        }
        return new World(List.of(players), List.of(), units, 0, 0, Optional.of(this));
    }

    @Override
    public World withPlayer(int number, Player player) {
        if (number > origin.players() || !player.present()) {
            return (number > origin.players() || isAbsent(number) ? this : without(number)).toWorld();
        }
        AdaptedState<S> joined = isAbsent(number) ? joinedBy(number) : this;
        Optional<Thing> old =
                joined.things.stream().filter(thing -> thing.id() == number).findFirst();
        Optional<Thing> wanted = player.thing()
                .or(() -> old.map(thing ->
                        thing.at(player.position().x(), player.position().y())));
        if (wanted.isEmpty() || wanted.equals(old)) {
            return joined.toWorld();
        }
        List<Thing> changed = new ArrayList<>(joined.things);
        old.ifPresent(changed::remove);
        changed.add((int) changed.stream().filter(thing -> thing.id() < number).count(), wanted.get());
        return joined.assembled(changed, joined.absent).toWorld();
    }

    @Override
    public long hash() {
        long hash = Hash.of(things.size(), absent);
        for (Thing thing : things) {
            hash = Hash.add(Hash.add(hash, thing.id()), origin.game().kinds().indexOf(thing.kind()));
            hash = Hash.add(Hash.add(hash, thing.x()), thing.y());
            for (int value : thing.values()) {
                hash = Hash.add(hash, value);
            }
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AdaptedState<?> adapted && absent == adapted.absent && things.equals(adapted.things);
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }

    @Override
    public String toString() {
        return things.toString();
    }

    private boolean isAbsent(int player) {
        return (absent & bitOf(player)) != 0;
    }

    private static long bitOf(int player) {
        return 1L << (player - 1);
    }

    /** The field of a player's own thing or, failing that, of a placeless thing that the player owns. */
    private static int countOf(Thing player, String field, List<Thing> tallies) {
        if (player.kind().fields().contains(field)) {
            return player.get(field);
        }
        for (Thing tally : tallies) {
            Kind kind = tally.kind();
            if (kind.fields().contains(field) && tally.get(kind.ownerField().orElseThrow()) == player.id()) {
                return tally.get(field);
            }
        }
        return 0;
    }
}
