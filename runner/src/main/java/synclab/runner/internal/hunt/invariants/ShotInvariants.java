package synclab.runner.internal.hunt.invariants;

import java.util.Optional;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Shot;
import synclab.core.World;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Settings;

/** With lag compensation, a shot is judged against what its shooter saw, unless that is older than the server can rewind. */
final class ShotInvariants {
    private ShotInvariants() {}

    static void check(CheckedRun run) {
        long rewindTicks = Clocks.tickOf(run.scenario).ticksIn(1000L * run.scenario.get(Settings.MAX_REWIND_MS));
        for (TraceEvent.ShotJudged judged : run.events(TraceEvent.ShotJudged.class)) {
            Shot shot = judged.shot();
            long firedMicros = run.events(TraceEvent.InputGiven.class).stream()
                    .filter(given -> given.node() == shot.shooter() && given.number() == shot.number())
                    .findFirst()
                    .orElseThrow()
                    .micros();
            int aimedTick = run.eventAt(TraceEvent.Drew.class, shot.shooter(), firedMicros)
                    .drawing()
                    .basisTick();
            int judgedTick = run.eventAt(TraceEvent.Frame.class, Node.SERVER, judged.micros())
                    .frame();
            if (judgedTick - aimedTick <= rewindTicks) {
                World drawn = run.eventAt(TraceEvent.Frame.class, shot.shooter(), firedMicros)
                        .world();
                checkSniper(run, shot, drawn);
                // A game's own assemble may draw a player whom the server has not sent.
                if (Games.isGrid(run.scenario) || (aimedTick > 0 && run.scenario.get(Settings.INTEREST_RADIUS) == 0)) {
                    checkTargets(run, shot, drawn);
                }
            }
        }
    }

    /** A sniper fires only when the shot hits on its own screen. It may still miss if it drew itself in the wrong place. */
    private static void checkSniper(CheckedRun run, Shot shot, World drawn) {
        int shooter = shot.shooter();
        run.require(
                CheckKind.AIMED_SHOTS_HIT,
                shot.hit()
                        || !run.scenario
                                .cast()
                                .get(shooter - 1)
                                .find(Settings.BOT)
                                .equals(Optional.of(Bot.SNIPER))
                        || !drawn.position(shooter).equals(shot.actual().position(shooter)),
                () -> NodeNames.of(shooter) + "'s shot with input " + shot.number()
                        + " hit on its own screen, and missed in spite of lag compensation");
    }

    /** A player who leaves is exempt. If the game keeps its thing, a client glides that on, and the server does not. */
    private static void checkTargets(CheckedRun run, Shot shot, World drawn) {
        World judged = shot.judged();
        for (int number = 1; number <= drawn.playerCount(); number++) {
            int other = number;
            run.require(
                    CheckKind.AIMED_SHOTS_HIT,
                    other == shot.shooter()
                            || run.scenario.cast().get(other - 1).has(Settings.LEAVE_MS)
                            || hasRespawned(drawn.player(other), shot.actual().player(other))
                            || (drawn.has(other) == judged.has(other)
                                    && drawn.position(other).equals(judged.position(other))),
                    () -> NodeNames.of(shot.shooter()) + "'s shot with input " + shot.number() + " was judged with "
                            + NodeNames.of(other) + " " + placeOf(other, judged) + ", who was drawn "
                            + placeOf(other, drawn));
        }
    }

    /** The server leaves such a target out, so that a shot at one life does not hurt the next. */
    private static boolean hasRespawned(Player drawn, Player now) {
        return drawn.thing()
                .flatMap(was -> now.thing().filter(is -> !was.glidesTo(is)))
                .isPresent();
    }

    private static String placeOf(int player, World world) {
        Position place = world.position(player);
        return world.has(player) ? "at " + place.x() + ", " + place.y() : "nowhere";
    }
}
