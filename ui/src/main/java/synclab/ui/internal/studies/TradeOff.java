package synclab.ui.internal.studies;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.runner.sweep.Axis;
import synclab.runner.sweep.Measure;
import synclab.runner.sweep.Point;
import synclab.runner.sweep.Spread;
import synclab.runner.sweep.Sweep;
import synclab.ui.internal.recording.WatchList;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Units;

/** The measured costs of every engine in one scenario, as its latency, loss, players or units vary. */
record TradeOff(Variable varied, List<Integer> values, Sweep sweep, List<Point> points) {
    /** What is varied, on the charts' horizontal axis. */
    enum Variable {
        LATENCY(Settings.LATENCY_MS.path(), Unit.MILLISECONDS, 0, 25, 50, 100, 150, 200, 250, 300, 400),
        LOSS(Settings.LOSS_PERCENT.path(), Unit.PERCENT, 0, 2, 5, 10, 15, 20, 30),
        PLAYERS("players", Unit.PLAYERS, 2, 4, 6, 8, 12, 16),
        UNITS(Settings.UNITS.path(), Unit.UNITS, 0, 100, 250, 500, 750, 1000);

        final String key;
        private final Unit unit;

        @SuppressWarnings("ImmutableEnumChecker") // Stream.toList gives an immutable list.
        private final List<Integer> values;

        Variable(String key, Unit unit, int... values) {
            this.key = key;
            this.unit = unit;
            this.values = IntStream.of(values).boxed().toList();
        }

        String title() {
            return Messages.get("varied." + Messages.keyOf(this) + ".axis");
        }

        /** Such as "Latency 200 ms". */
        String describe(int value) {
            return Messages.get("varied." + Messages.keyOf(this)) + " " + Units.quantity(value, unit);
        }
    }

    /** What is measured, on one chart's vertical axis. */
    enum CostKind {
        RESPONSE,
        REMOTE_LAG,
        STALLS,
        CORRECTIONS,
        BANDWIDTH;

        /** Rollback has no corrections. Its rollbacks are charted in their place, since both repair a wrong guess. */
        Measure measure(Engine engine) {
            return switch (this) {
                case RESPONSE -> Measure.of(Metric.RESPONSE_MS);
                case REMOTE_LAG -> Measure.of(Metric.REMOTE_LAG_MS);
                case STALLS -> Measure.of(Metric.STALL_TICKS);
                case CORRECTIONS -> Measure.of(engine == Engine.ROLLBACK ? Metric.ROLLBACKS : Metric.CORRECTIONS);
                case BANDWIDTH -> Measure.BYTES_PER_SECOND;
            };
        }

        /** Converts a measurement to the unit in the chart's title. */
        double scaled(double measured) {
            return this == BANDWIDTH ? measured / 1000 : measured;
        }

        /** Whether it is the time from an input to a screen. The charts of those share a scale. */
        boolean isDelay() {
            return this == RESPONSE || this == REMOTE_LAG;
        }

        String tipKey() {
            return switch (this) {
                case CORRECTIONS -> "cost.corrections.tip";
                case REMOTE_LAG -> "score.remoteLag.tip";
                default -> "score." + Messages.keyOf(this) + ".tip";
            };
        }

        String title() {
            return Messages.get("cost." + Messages.keyOf(this));
        }
    }

    /** Leaves out the values that the scenario cannot take, such as more players than its world has cells. */
    static TradeOff measure(Scenario scenario, Variable varied, int seeds, Progress progress) {
        Scenario base = scenario.withoutExpectations().withoutDescription();
        List<Integer> possible = varied.values.stream()
                .filter(value -> isPossible(base, varied, value))
                .toList();
        List<Integer> values = possible.isEmpty() ? varied.values : possible;
        Sweep sweep = sweepOf(base, varied, values, seeds);
        return new TradeOff(
                varied, values, sweep, sweep.run(Workers.onAllCores(), progress).points());
    }

    /** The costs to show. A lone player is seen by nobody, and a lag of 0 would read as a result. */
    List<CostKind> costs() {
        boolean alone = scenario(Engine.STATESYNC, values.get(0)).players().stream()
                        .filter(Values::plays)
                        .count()
                < 2;
        return Stream.of(CostKind.values())
                .filter(cost -> cost != CostKind.REMOTE_LAG || !alone)
                .toList();
    }

    /** The highest value on a cost's chart, or on any chart that shares its scale. */
    double highest(CostKind cost) {
        return costs().stream()
                .filter(other -> other == cost || (other.isDelay() && cost.isDelay()))
                .flatMap(other -> WatchList.ENGINES.stream()
                        .flatMap(engine -> values.stream()
                                .map(value -> other.scaled(
                                        (double) spread(engine, value, other).highest()))))
                .reduce(1.0, Math::max);
    }

    Point point(Engine engine, int value) {
        return points.get(WatchList.ENGINES.indexOf(engine) * values.size() + values.indexOf(value));
    }

    Spread spread(Engine engine, int value, CostKind cost) {
        return point(engine, value).spread(cost.measure(engine));
    }

    /** The run behind a point, with the first of its seeds. */
    Scenario scenario(Engine engine, int value) {
        return sweep.scenario(point(engine, value).values());
    }

    private static boolean isPossible(Scenario base, Variable varied, int value) {
        try {
            return sweepOf(base, varied, List.of(value), 1).runs() > 0;
        } catch (BadInput refused) {
            return false;
        }
    }

    private static Sweep sweepOf(Scenario base, Variable varied, List<Integer> values, int seeds) {
        List<Axis> axes = List.of(
                new Axis(
                        Settings.ENGINE.path(),
                        WatchList.ENGINES.stream().map(Engine::key).toList()),
                new Axis(varied.key, values.stream().map(String::valueOf).toList()));
        if (varied != Variable.PLAYERS) {
            return Sweep.of(base, axes, seeds);
        }
        return new Sweep(
                given -> withPlayers(base, Integer.parseInt(given.get(1).value()))
                        .with(given.subList(0, 1)),
                axes,
                seeds);
    }

    /**
     * Sets the number of players, which is not a setting that a sweep can vary. Added players use the wandering bot.
     */
    private static Scenario withPlayers(Scenario base, int count) {
        Scenario scenario = base.withPlayerCount(count);
        for (int player = base.players().size() + 1; player <= count; player++) {
            scenario = scenario.withPlayer(player, Settings.BOT, Optional.of(Bot.WANDER));
        }
        return scenario;
    }
}
