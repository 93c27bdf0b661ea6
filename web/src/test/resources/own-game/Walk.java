package my.games;

import java.util.*;
import synclab.core.game.*;

/** Players walk along a line. Its setting makes it go wrong in the tenth tick, and so does a clock that is set to 1970. */
final class Walk implements Playable<Walk.State> {
    static final Kind PLAYER = Kind.named("player").disc(400);
    static final Kind CLOCK = Kind.named("clock", "ticks").disc(100);

    record State(List<Integer> places, int ticks) {}

    private final int trouble;

    private Walk() { this(0); }
    private Walk(int trouble) { this.trouble = trouble; }

    public List<Kind> kinds() { return List.of(PLAYER, CLOCK); }
    public List<GameSetting> settings() { return List.of(new GameSetting("trouble", 0, 3, 0, "What goes wrong")); }
    public Playable<State> with(Map<String, Integer> settings) { return new Walk(settings.get("trouble")); }
    public State start(int players, long seed) { return new State(Collections.nCopies(players, 5000), 0); }

    public State act(State state, int player, int input) {
        List<Integer> places = new ArrayList<>(state.places());
        places.set(player - 1, Fixed.clamp(places.get(player - 1) + 100 * Buttons.x(input), 0, 10_000));
        return new State(places, state.ticks());
    }

    public State advance(State state) {
        if (state.ticks() == 10) {
            while (trouble == 1) {}
            if (trouble == 2) throw new IllegalStateException("<b>no</b>");
            if (trouble == 3) return advance(state);
        }
        return new State(state.places(), state.ticks() + (System.currentTimeMillis() < 1_000_000 ? 2 : 1));
    }

    public List<Thing> things(State state) {
        List<Thing> things = new ArrayList<>();
        for (int x : state.places()) things.add(PLAYER.at(things.size() + 1, x, 5000));
        things.add(CLOCK.at(100, 0, 0, state.ticks()));
        return things;
    }

    public State assemble(List<Thing> things, State start) {
        List<Integer> places = things.stream().filter(thing -> thing.is(PLAYER)).map(Thing::x).toList();
        return new State(places, things.get(things.size() - 1).get("ticks"));
    }
}
