package synclab.ui.internal.lens;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Expectation;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Lists every {@link Lens}, and picks the one that a scenario opens on. */
public final class Lenses {
    /**
     * The lenses in menu order. An engine's first lens is its default, and when a scenario calls for several lenses,
     * the earliest wins.
     */
    public static final List<Lens> ALL = List.of(
            PeerCharts.ROLLBACKS,
            PeerCharts.STALLS,
            ClientCharts.PREDICTION,
            ClientCharts.WORLD,
            ForensicsView.LENS,
            NatView.LENS,
            PeerCharts.TIME_SYNC,
            ShotView.LENS,
            SharedCharts.CATCH_UP,
            ClientCharts.SMOOTHING,
            ClientCharts.CLOCKS,
            ClientCharts.INPUT_BUFFER,
            NetCharts.PIECES,
            ClientCharts.OTHERS,
            SharedCharts.SIGHT,
            ClientCharts.AUTHORITY,
            SharedCharts.PRESENCE,
            ClientCharts.SNAPSHOTS,
            UplinkView.LENS,
            TopologyView.LENS,
            PeerCharts.DELAY,
            NetCharts.BLOCKING,
            NetCharts.CONNECTION,
            CallsView.LENS,
            NetCharts.FORGERIES,
            CodecsView.LENS,
            NetCharts.LINK,
            SharedCharts.TRAFFIC);

    /** The lenses whose story the stage tells too. */
    private static final List<Lens> ON_STAGE = List.of(
            PeerCharts.ROLLBACKS, PeerCharts.STALLS, ClientCharts.PREDICTION, ClientCharts.WORLD, ForensicsView.LENS);

    private Lenses() {}

    /** Whether a scenario is about something that the stage does not show. */
    public static boolean needsDetails(Scenario scenario) {
        Engine engine = scenario.get(Settings.ENGINE);
        GameChoice game = Games.choiceOf(scenario);
        if (!game.isBuiltIn()) {
            // Whoever is writing a game wants to see it large.
            return engine == Engine.ECHO;
        }
        Lens best = bestFor(scenario, engine);
        // In any game but the grid game, the stage marks how late the others are drawn, and tells of its shots.
        boolean drawnOnStage =
                !game.isGrid() && List.of(ClientCharts.OTHERS, ShotView.LENS).contains(best);
        return !ON_STAGE.contains(best) && !drawnOnStage;
    }

    /** Returns the lenses that an engine offers, in menu order. */
    static List<Lens> of(Engine engine) {
        return ALL.stream().filter(lens -> lens.engines().contains(engine)).toList();
    }

    /**
     * Returns the first lens that follows one of the scenario's settings. Failing that, it returns the first that
     * scores a metric which the scenario expects, and failing that the engine's default.
     */
    static Lens bestFor(Scenario scenario, Engine engine) {
        List<Metric> expected =
                scenario.expectations().stream().map(Expectation::metric).toList();
        List<Lens> lenses = of(engine);
        return Stream.of(
                        lenses.stream()
                                .filter(lens -> !lens.followedSettings(scenario).isEmpty()),
                        lenses.stream().filter(lens -> !Collections.disjoint(lens.metrics(), expected)),
                        lenses.stream())
                .flatMap(candidates -> candidates)
                .findFirst()
                .orElseThrow();
    }
}
