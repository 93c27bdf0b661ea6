package synclab.core.internal.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.core.game.Buttons.DOWN;
import static synclab.core.game.Buttons.FIRE;
import static synclab.core.game.Buttons.JUMP;
import static synclab.core.game.Buttons.LEFT;
import static synclab.core.game.Buttons.NONE;
import static synclab.core.game.Buttons.RIGHT;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.core.internal.engine.Things;

class ArenaTest {
    private static final int CORNER = 1;
    private static final int OPEN = 2;

    private PlayableAdapter<ArenaState> game;
    private World world;

    @Test
    void aWallStopsAFighterWhoThenSlidesAlongIt() {
        begin(CORNER, 100);

        play(10, RIGHT, NONE);
        assertThat(fighter(1).x()).isEqualTo(4000 - Kinds.FIGHTER_RADIUS);

        play(1, RIGHT | DOWN, NONE);
        assertThat(List.of(fighter(1).x(), fighter(1).y())).containsExactly(3600, 4000 + 141);
    }

    @Test
    void aWallStopsSightShotsAndRockets() {
        begin(CORNER, 100);
        int atEachOther = 14;
        assertThat(game.isInCover(world, 1, 2)).isTrue();

        play(1, FIRE | Buttons.aimed(atEachOther), JUMP | Buttons.aimed(180 + atEachOther));
        assertThat(all(Kinds.SHOT).get(0).get("dx")).isBetween(1000, 1100);
        play(40, NONE, NONE);

        assertThat(all(Kinds.ROCKET)).isEmpty();
        assertThat(all(Kinds.FIGHTER)).allMatch(fighter -> fighter.get("health") == 100);
    }

    @Test
    void fourShotsKillAndTheVictimRespawnsElsewhere() {
        begin(OPEN, 100);

        play(3 * Weapons.INPUTS_PER_SHOT, FIRE, NONE);
        assertThat(fighter(2).get("health")).isEqualTo(25);
        play(1, FIRE, NONE);
        Thing dead = fighter(2);
        assertThat(world.player(1).score()).isEqualTo(1);

        // It was shot before its own turn in that frame, which was therefore its first input as a corpse.
        play(Fighters.INPUTS_DOWN - 2, FIRE, LEFT | FIRE);
        assertThat(fighter(2).x()).isEqualTo(dead.x());
        assertThat(world.player(1).hits()).isEqualTo(4);
        assertThat(fighter(1).get("health")).isEqualTo(100);

        play(1, NONE, NONE);
        assertThat(fighter(2).get("health")).isEqualTo(100);
        assertThat(fighter(2).x()).isNotEqualTo(dead.x());
        assertThat(dead.glidesTo(fighter(2))).isFalse();
    }

    /** It has 8 cells to go, less the two radii of 0.6, at 0.3 a tick. */
    @Test
    void aRocketTakes25TicksToReachTheOtherPlayer() {
        begin(OPEN, 100);

        play(1, JUMP, NONE);
        play(23, NONE, NONE);
        assertThat(fighter(2).get("health")).isEqualTo(100);
        play(1, NONE, NONE);

        assertThat(fighter(2).get("health")).isEqualTo(50);
        assertThat(all(Kinds.ROCKET)).isEmpty();
        assertThat(all(Kinds.HIT)).hasSize(1);
    }

    @Test
    void aRocketsIdDependsNeitherOnTheFrameNorOnTheOthers() {
        begin(OPEN, 100);
        play(1, NONE, JUMP);
        int alone = all(Kinds.ROCKET).get(0).id();

        begin(OPEN, 100);
        play(3, JUMP, NONE);
        play(1, NONE, JUMP);

        assertThat(Things.find(world, alone).orElseThrow().get("owner")).isEqualTo(2);
    }

    @Test
    void aKitHealsOnlyOneHurtFighterAndComesBack() {
        begin(OPEN, 100);
        play(17, RIGHT, LEFT);
        assertThat(all(Kinds.KIT)).hasSize(1);

        begin(OPEN, 70);
        play(17, RIGHT, LEFT);
        assertThat(all(Kinds.FIGHTER)).extracting(each -> each.get("health")).containsExactly(100, 70);
        play(Kits.TICKS_BETWEEN_KITS - 1, LEFT, RIGHT);
        assertThat(all(Kinds.KIT)).isEmpty();
        assertThat(all(Kinds.PICKUP)).isEmpty();
        play(1, NONE, NONE);
        assertThat(all(Kinds.KIT)).hasSize(1);
    }

    @Test
    void aRocketOutlivesItsOwnerWhoMayComeBack() {
        begin(OPEN, 100);
        play(1, JUMP, NONE);

        world = game.leave(world, 1);
        play(24, NONE, NONE);
        world = game.join(world, 1);

        assertThat(fighter(2).get("health")).isEqualTo(50);
        assertThat(world.player(1).hits()).isEqualTo(1);
    }

    /** The idle player respawns in one place after another, so the bot has to get round every wall. */
    @ParameterizedTest
    @ValueSource(ints = {0, CORNER, OPEN})
    void theBotHuntsAPlayerDownInEverySpawnPlace(int layout) {
        begin(layout, 25);

        for (int number = 1; number <= 1200 && world.player(1).score() < 8; number++) {
            play(1, game.bot(world, 1, number, 7), NONE);
        }

        assertThat(world.player(1).score()).isEqualTo(8);
    }

    @Test
    void aStateThatShouldNeverAriseIsNamed() {
        ArenaState start = Arena.STANDARD.start(2, 1);
        Thing fighter = start.find(1).orElseThrow();

        assertThat(Arena.STANDARD.brokenRule(start.with(fighter.at(3500, 4000))).orElseThrow())
                .contains("fighter 1", "in a wall");
        assertThat(Arena.STANDARD.brokenRule(start.with(fighter.with("health", 0))))
                .isPresent();
        assertThat(Arena.STANDARD.brokenRule(start.without(Ids.kitOn(Ids.pad(0)))))
                .isPresent();
    }

    private void begin(int layout, int health) {
        game = new PlayableAdapter<>(Arena.STANDARD.with(Map.of("layout", layout, "start_health", health)), 0);
        world = game.start(2, 1);
    }

    private void play(int frames, int first, int second) {
        for (int frame = 0; frame < frames; frame++) {
            world = game.step(world, List.of(first, second));
            assertThat(game.brokenRule(world)).isEmpty();
        }
    }

    private Thing fighter(int player) {
        return world.player(player).thing().orElseThrow();
    }

    private List<Thing> all(Kind kind) {
        return Things.of(world).stream().filter(thing -> thing.is(kind)).toList();
    }
}
