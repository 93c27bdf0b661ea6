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
import synclab.runner.internal.gamecheck.code.Reach;
import synclab.runner.sweep.Numbers;

/** Plays the rounds that the checks go by. It finds what plain play can: a crash or a broken rule. */
final class RoundPlayer {
    /** A round ends early once its frames have held so many things in all, since every frame is kept and played again. */
    private static final int THINGS_PER_FRAME = 250;

    private static final int LOWEST_THING_LIMIT = 100_000;
    private static final int HIGHEST_THING_LIMIT = 400_000;

    /** A round that keeps reaching new code may last this many times as long as was asked for. */
    private static final int LONGEST_STRETCH = 3;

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
    private final Reach reach;
    private final Findings findings;

    RoundPlayer(GameCopy copy, int frames, Reach reach, Findings findings) {
        this.reach = reach;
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
            round = new Round(
                    players,
                    seed,
                    copy.engine.stateOf(world).getClass().getName(),
                    GameCopy.thingsOf(world),
                    new ArrayList<>());
            checkRule(world, 0);
            int things = 0;
            int mostThings = Fixed.clamp(frames * THINGS_PER_FRAME, LOWEST_THING_LIMIT, HIGHEST_THING_LIMIT);
            int last = frames;
            for (number = 1; number <= last && things < mostThings; number++) {
                int reached = reach.extent();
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
                if (reach.extent() > reached) {
                    last = Fixed.clamp(number + frames / 2, last, LONGEST_STRETCH * frames);
                }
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
                .ifPresent(rule -> findings.add(new Finding(
                                Problem.BROKEN_RULE, copy.code.wholeMethod("brokenRule"), "brokenRule() says: " + rule)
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
