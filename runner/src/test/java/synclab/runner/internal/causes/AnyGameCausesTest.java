package synclab.runner.internal.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.runner.Parts;
import synclab.runner.TraceEvent;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;

/** Each case plants one cause, which must then be the only one that is named. */
class AnyGameCausesTest {
    private static final String TWO_IDLE = """
            engine = "statesync"
            game = "hockey"
            ticks = 40
            player = [{inputs = "S*40"}, {inputs = "S*40"}]
            network = {latency_ms = 100}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            changed_by_other | mark  | player.2.inputs=S*9 U S*30
            changed_by_game  | mark  | player.1.inputs=S*9 D S*30
            old_surroundings | mark  | player.1.inputs=S*9 L S*30
            hit_by_other     | mark  | player.2.inputs=S*9 F S*30
            own_hit          | shots | player.1.inputs=S*9 F S*30
            late_start       | mark  | player.1.start_ms=500
            """)
    void aWrongFieldIsNamedWithWhatChangedIt(String reason, String field, String setting) {
        List<TraceEvent.Cause> causes = Explained.of(
                        Explained.parse(TWO_IDLE, setting).with(Games.setting(), GameChoice.of("marks", new Marks())),
                        Parts.STANDARD)
                .at(1);

        assertThat(causes).singleElement().satisfies(cause -> {
            assertThat(cause.reason()).isEqualTo(reason);
            assertThat(WrongField.allIn(cause)).extracting(WrongField::name).containsExactly(field);
            assertThat(Fact.OTHER.in(cause)).isEqualTo(reason.endsWith("other") ? 2 : 0);
        });
    }

    @ParameterizedTest
    @CsvSource({"self", "world"})
    void aSpeedMismatchIsNamedWithBothVelocities(String predict) {
        Explained run = Explained.toml(
                TWO_IDLE, "player.1.inputs=S*9 U*31", "world.speed_percent=50", "statesync.predict=" + predict);

        assertThat(Set.copyOf(run.reasonsAt(1))).containsExactly("game_speed");
        assertThat(WrongField.allIn(run.at(1).get(0)))
                .containsExactly(new WrongField("vy", -1500, -750), new WrongField("y", 4000 - 75, 4000 - 37));
    }

    @Test
    void aTurnIsNamedWithItsWholeChords() {
        assertThat(Explained.builtIn("hockey-turn").at(1)).hasSize(2).last().satisfies(cause -> {
            assertThat(cause.reason()).isEqualTo("other_turned");
            assertThat(Fact.OTHER.in(cause)).isEqualTo(2);
            assertThat(Fact.GUESSED.buttonsIn(cause)).isEqualTo(Buttons.UP | Buttons.LEFT);
            assertThat(Fact.ACTUAL.buttonsIn(cause)).isEqualTo(Buttons.DOWN | Buttons.RIGHT);
        });
    }

    @Test
    void soIsARollbacksWrongGuess() {
        List<TraceEvent.Cause> causes =
                Explained.builtIn("hockey-turn", "engine=rollback").at(1);

        assertThat(causes)
                .filteredOn(cause -> cause.reason().equals("wrong_guess"))
                .extracting(Fact.ACTUAL::buttonsIn)
                .containsExactly(Buttons.UP | Buttons.LEFT, Buttons.DOWN | Buttons.RIGHT);
    }

    /** Player 2 keeps tapping a button that does nothing in hockey, and must never be blamed for it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uneven_inputs | player.2.jitter_ms=60
            lead_changed  | change.1.latency_ms=300
            rounded_world | statesync.quantum=100
            """)
    void aChangeOfKeyThatMovesNothingIsNotBlamed(String reason, String setting) {
        String scenario = TWO_IDLE + """
                game_settings = {speed = 20, puck_speed = 50}
                statesync = {predict = "world"}
                change = [{at_ms = 500, player = 1, latency_ms = 100}]
                """;

        Explained run = Explained.toml(scenario, "player.2.inputs=" + "U (UJ) ".repeat(20), "ticks=30", setting);

        assertThat(run.reasonsAt(1)).contains(reason).doesNotContain("unknown");
        assertThat(run.at(1)).noneMatch(cause -> Buttons.holds(Fact.GUESSED.buttonsIn(cause), Buttons.UP));
    }

    /**
     * Each key changes a field in another way. Up marks the other player, Down has the game mark one's own at the end of
     * the tick, and Left copies the clock. A shot marks its target and is counted for its shooter.
     */
    private static final class Marks implements Playable.WithAimedShots<List<Thing>> {
        private static final Kind PLAYER = Kind.named("player", "mark", "shots");
        private static final Kind CLOCK = Kind.named("clock", "now", "to_mark").placeless();

        @Override
        public List<Kind> kinds() {
            return List.of(PLAYER, CLOCK);
        }

        @Override
        public List<Thing> start(int players, long seed) {
            return List.of(PLAYER.at(1, 0, 0, 0, 0), PLAYER.at(2, 0, 0, 0, 0), CLOCK.at(3, 0, 0, 0, 0));
        }

        @Override
        public List<Thing> act(List<Thing> state, int player, int input) {
            return switch (input) {
                case Buttons.UP -> with(state, 3 - player, "mark", 1);
                case Buttons.DOWN -> with(state, 3, "to_mark", player);
                case Buttons.LEFT -> join(state, player);
                default -> state;
            };
        }

        @Override
        public List<Thing> advance(List<Thing> state) {
            Thing clock = state.get(2);
            List<Thing> marked = clock.get("to_mark") == 0 ? state : with(state, clock.get("to_mark"), "mark", 1);
            return with(marked, 3, "now", clock.get("now") + 1);
        }

        @Override
        public List<Thing> join(List<Thing> state, int player) {
            return with(state, player, "mark", state.get(2).get("now"));
        }

        @Override
        public boolean fires(List<Thing> state, int player, int input) {
            return true;
        }

        @Override
        public OptionalInt target(List<Thing> seen, int shooter, int input) {
            return OptionalInt.of(3 - shooter);
        }

        @Override
        public List<Thing> hit(List<Thing> state, int shooter, int target) {
            return with(with(state, target, "mark", 1), shooter, "shots", 1);
        }

        @Override
        public List<Thing> things(List<Thing> state) {
            return state;
        }

        @Override
        public List<Thing> assemble(List<Thing> things, List<Thing> start) {
            return things;
        }

        private static List<Thing> with(List<Thing> state, int id, String field, int value) {
            List<Thing> changed = new ArrayList<>(state);
            changed.set(id - 1, state.get(id - 1).with(field, value));
            return List.copyOf(changed);
        }
    }
}
