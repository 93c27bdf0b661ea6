package synclab.runner.internal.gamecheck;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.Hash;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Fixed;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.bots.AnyGameBots;
import synclab.runner.sweep.Numbers;

/** Plays the rounds that the checks go by. It finds what plain play can: a crash or a broken rule. */
final class RoundPlayer {
    /** A round ends early once its frames have held this many things in all, so that a crowded game is checked quickly. */
    private static final int MOST_THINGS = 100_000;

    private static final int FRAMES_PER_GOAL = 40;

    /** How everyone plays in a round. Between them they tap, hold, meet at one spot and play to win. */
    private enum Style {
        WANDER(2),
        GATHER(2),
        HOLD(4),
        OWN_BOT(3);

        private final int players;

        Style(int players) {
            this.players = players;
        }
    }

    private final GameCopy copy;
    private final int frames;
    private final Findings findings;

    RoundPlayer(GameCopy copy, int frames, Findings findings) {
        this.frames = frames;
        this.copy = copy;
        this.findings = findings;
    }

    List<Round> play(long seed) {
        List<Round> rounds = new ArrayList<>();
        for (Style style : Style.values()) {
            int players = Fixed.clamp(style.players, copy.game.minPlayers(), copy.game.maxPlayers());
            play(style, players, seed + rounds.size()).ifPresent(rounds::add);
            if (findings.has(Problem.CRASH)) {
                break;
            }
        }
        return rounds;
    }

    /** A round that crashes is kept up to its last whole frame. */
    private Optional<Round> play(Style style, int players, long seed) {
        Round round = null;
        int number = 0;
        try {
            copy.watch.startFrame(0);
            World world = copy.engine.start(players, seed);
            round = new Round(players, seed, GameCopy.thingsOf(world), new ArrayList<>());
            checkRule(world, 0);
            int things = 0;
            for (number = 1; number <= frames && things < MOST_THINGS; number++) {
                copy.watch.startFrame(number);
                List<Integer> inputs = new ArrayList<>();
                World acted = world;
                for (int player = 1; player <= players; player++) {
                    inputs.add(inputOf(style, world, player, number, seed));
                    acted = copy.engine.actAndShoot(acted, player, inputs.get(player - 1));
                }
                world = copy.engine.advance(acted);
                round.frames().add(new Round.Frame(number, inputs, GameCopy.thingsOf(acted), GameCopy.thingsOf(world)));
                things += GameCopy.thingsOf(world).size();
                checkRule(world, number);
            }
        } catch (GameFault fault) {
            findings.add(
                    "",
                    Finding.of(Problem.CRASH, "With " + Numbers.count(players, "player") + ", ", fault, copy.code)
                            .inFrame(number));
        }
        return Optional.ofNullable(round);
    }

    private void checkRule(World world, int frame) {
        copy.engine
                .brokenRule(world)
                .ifPresent(rule -> findings.add(
                        new Finding(Problem.BROKEN_RULE, copy.code.placeOf("brokenRule"), "brokenRule() says: " + rule)
                                .inFrame(frame)));
    }

    private int inputOf(Style style, World world, int player, int number, long seed) {
        long luck = Hash.of(seed, player);
        int wandering = AnyGameBots.wandering(luck, number);
        long leg = Hash.add(luck, number / FRAMES_PER_GOAL);
        return switch (style) {
            case WANDER -> wandering;
            case HOLD ->
                Buttons.toward(Hash.pick(leg, 3) - 1, Hash.pick(leg >> 8, 3) - 1)
                        | (Hash.pick(leg >> 16, 4) * Buttons.FIRE);
            case GATHER ->
                toward(world, player, Hash.of(seed, number / FRAMES_PER_GOAL)) | (wandering & ~Chords.DIRECTIONS);
            case OWN_BOT ->
                copy.game instanceof Playable.WithBot ? copy.engine.bot(world, player, number, luck) : wandering;
        };
    }

    /** Everyone makes for the same thing, so that they touch it and each other, and there are ties to break. */
    private static int toward(World world, int player, long choice) {
        List<Position> goals = world.units().isEmpty() ? List.of(world.position(1)) : world.units();
        Position goal = goals.get(Hash.pick(choice, goals.size()));
        return Buttons.toward(
                goal.x() - world.position(player).x(),
                goal.y() - world.position(player).y());
    }
}
