package synclab.core.internal.hockey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Hash;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.PlayableAdapter;

class HockeyTest {
    private static final Hockey GAME = Hockey.STANDARD;
    private static final int MINUTE = 1200;

    @Test
    void aPaddleGathersSpeedForFourTicksAndSlidesForThree() {
        Rally held = GAME.start(2, 1);
        for (int tick = 0; tick < 5; tick++) {
            held = GAME.act(held, 1, Buttons.RIGHT);
        }
        Rally released = held;
        for (int tick = 0; tick < 5; tick++) {
            released = GAME.act(released, 1, Buttons.NONE);
        }

        assertThat(held.paddle(1).place().x()).isEqualTo(1500 + 75 + 150 + 225 + 300 + 300);
        assertThat(released.paddle(1).place().x() - held.paddle(1).place().x()).isEqualTo(225 + 150 + 75);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60})
    void aServeGoesThreeCellsInASecondAtAnyTickRate(int ticksPerSecond) {
        Hockey game = new Hockey(100, 100, ticksPerSecond);

        assertThat(idle(game, game.start(2, 1), ticksPerSecond).puck().place().x())
                .isEqualTo(5000 - 3000);
    }

    @Test
    void theSeedPicksTheServeWhichNeverScoresByItself() {
        List<Rally> starts =
                LongStream.range(0, 50).mapToObj(seed -> GAME.start(2, seed)).toList();

        assertThat(starts.stream().map(Rally::puck).distinct()).hasSizeGreaterThan(40);
        assertThat(starts).filteredOn(start -> start.puck().holder() == 1).hasSize(25);
        // It reaches the end wall in tick 32.
        assertThat(starts).allMatch(start -> idle(GAME, start, 35).puck().serve() == 1);
    }

    @Test
    void theFastestPuckBouncesOffAPaddleFromAnyDistance() {
        Hockey fast = new Hockey(200, 200, 20);
        for (int x = 2400; x < 3600; x += 37) {
            Rally after = idle(fast, withPuck(new Vector2(x, 4000), new Vector2(-24_000, 0)), 2);

            assertThat(after.puck().velocity()).isEqualTo(new Vector2(24_000 * 8 / 10, 0));
        }
    }

    @Test
    void aGoalIsOneEffectWhoseIdDoesNotDependOnWhenItFalls() {
        Thing early = goalIn(idle(GAME, withPuck(new Vector2(11_000, 2600), new Vector2(6000, 0)), 8));
        Thing late = goalIn(idle(GAME, withPuck(new Vector2(10_000, 2600), new Vector2(6000, 0)), 8));
        Thing other = goalIn(idle(GAME, withPuck(new Vector2(1000, 2600), new Vector2(-6000, 0)), 8));

        assertThat(early).isNotEqualTo(late);
        assertThat(early.id()).isEqualTo(late.id()).isNotEqualTo(other.id());
    }

    @Test
    void aGoalCountsForThePlayerButLeavesItsPaddleAsItWas() {
        EngineGame game = new PlayableAdapter<>(GAME, 0);
        Rally rally = withPuck(new Vector2(11_600, 2600), new Vector2(6000, 0));
        World before = game.assemble(GAME.things(rally), game.start(2, 1));
        World after = game.advance(before);

        assertThat(List.of(after.player(1).score(), after.player(2).score())).containsExactly(1, 0);
        assertThat(after.player(1).thing()).isEqualTo(before.player(1).thing());
    }

    @Test
    void aPuckInACornerOrSqueezedOnTheCentreLineIsServedAgainAfterSevenSeconds() {
        Rally cornered = withPuck(new Vector2(300, 300), Vector2.ZERO);
        Rally squeezed = withPuck(Table.CENTRE, Vector2.ZERO)
                .with(new Paddle(1, new Vector2(5450, 4000), Vector2.ZERO))
                .with(new Paddle(2, new Vector2(6550, 4000), Vector2.ZERO));

        for (Rally stuck : List.of(cornered, squeezed)) {
            assertThat(idle(GAME, stuck, 139).puck().serve()).isEqualTo(1);
            assertThat(idle(GAME, stuck, 140).puck()).isEqualTo(Puck.served(2, 2, 1, Puck.TOP_SPEED));
        }
    }

    @Test
    void theBotBeatsRandomKeysFromEitherSide() {
        for (int bot = 1; bot <= 2; bot++) {
            Rally end = play(5 * MINUTE, bot, (player, number) -> {
                long leg = Hash.of(player, number / 8);
                return Buttons.toward(Hash.pick(leg, 3) - 1, Hash.pick(Hash.add(leg, 1), 3) - 1);
            });

            assertThat(end.score(bot)).isGreaterThan(3 * (end.score(Table.opponentOf(bot)) + 1));
        }
    }

    @Test
    void twoBotsBothScore() {
        assertThat(play(10 * MINUTE, 0, (player, number) -> Buttons.NONE).scores())
                .allMatch(score -> score > 0);
    }

    @Test
    void aPuckOffTheTableBreaksARule() {
        assertThat(GAME.brokenRule(withPuck(new Vector2(299, 300), Vector2.ZERO)))
                .contains("the puck is off the table");
    }

    /** Only {@code bot} is played by the bot, or both players if it is 0. Every moment is checked on the way. */
    private static Rally play(int ticks, int bot, IntBinaryOperator otherKeys) {
        Rally start = GAME.start(2, 1);
        Rally rally = start;
        for (int number = 1; number <= ticks; number++) {
            Rally seen = rally;
            for (int player = 1; player <= 2; player++) {
                int input = bot == 0 || bot == player
                        ? GAME.bot(seen, player, number, player)
                        : otherKeys.applyAsInt(player, number);
                rally = GAME.act(rally, player, input);
            }
            rally = GAME.advance(rally);
            List<Thing> sent = GAME.things(rally).stream()
                    .sorted(Comparator.comparingInt(Thing::id))
                    .toList();
            assertThat(GAME.brokenRule(rally)).isEmpty();
            assertThat(GAME.assemble(sent, start)).isEqualTo(rally);
        }
        return rally;
    }

    private static Rally withPuck(Vector2 place, Vector2 velocity) {
        return GAME.start(2, 1).with(new Puck(place, velocity, 1, 1, 0));
    }

    private static Rally idle(Hockey game, Rally from, int ticks) {
        Rally rally = from;
        for (int tick = 0; tick < ticks; tick++) {
            rally = game.advance(rally);
        }
        return rally;
    }

    private static Thing goalIn(Rally rally) {
        List<Thing> effects = GAME.things(rally).stream()
                .filter(thing -> thing.kind().isEffect())
                .toList();
        assertThat(effects).hasSize(1);
        return effects.get(0);
    }
}
