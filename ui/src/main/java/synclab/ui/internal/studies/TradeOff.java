package synclab.ui.internal.studies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.net.LinkModel;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.games.Games;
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
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.viewing.WatchList;

/** The measured costs of every engine in one game, as its latency, loss, players or units vary. */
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

        boolean isOfLinks() {
            return this == LATENCY || this == LOSS;
        }

        /** A packet between players crosses two access links, so half the range covers the same trips. */
        List<Integer> valuesFor(Scenario scenario) {
            int most = values.get(values.size() - 1) / (isOfLinks() && hasAccessLinks(scenario) ? 2 : 1);
            return values.stream().filter(value -> value <= most).toList();
        }

        /** Such as "Latency 200 ms". */
        String describe(int value) {
            return Messages.get("varied." + Messages.keyOf(this)) + " " + Units.quantity(value, unit);
        }
    }

    /**
     * Runs the game that the function gives for each engine. It leaves out the values that the game cannot take, such
     * as more players than its world has cells.
     */
    static TradeOff measure(Function<Engine, Scenario> game, Variable varied, int seeds, Progress progress) {
        if (varied == Variable.UNITS && !Games.isGrid(game.apply(Engine.LOCKSTEP))) {
            throw new BadInput(Messages.get("varied.units.unsupported"));
        }
        List<Integer> wanted = varied.valuesFor(game.apply(Engine.LOCKSTEP));
        List<Integer> possible =
                wanted.stream().filter(value -> isPossible(game, varied, value)).toList();
        List<Integer> values = possible.isEmpty() ? wanted : possible;

        Sweep sweep = sweepOf(game, varied, values, seeds);
        return new TradeOff(
                varied, values, sweep, sweep.run(Workers.onAllCores(), progress).points());
    }

    /** The title of the horizontal axis. */
    String axisTitle() {
        boolean ofEachLink = varied.isOfLinks() && hasAccessLinks(scenario(Engine.LOCKSTEP, values.get(0)));
        return Messages.get("varied." + Messages.keyOf(varied) + (ofEachLink ? ".axis.access" : ".axis"));
    }

    /** The costs to show. Any that had nothing to measure is left out, since its 0 would read as a result. */
    List<Cost> costs() {
        boolean alone = scenario(Engine.STATESYNC, values.get(0)).players().stream()
                        .filter(Values::plays)
                        .count()
                < 2;
        boolean keyless = points.stream()
                .allMatch(point -> point.spread(Measure.of(Metric.KEY_CHANGES)).highest() == 0);
        return Stream.of(Cost.values())
                .filter(cost -> switch (cost) {
                    case KEY_TO_SCREEN -> !keyless;
                    case REMOTE_LAG, VIEW_ERROR -> !alone;
                    // Units cost a client nothing to send, so its upload would hide what they cost.
                    case UPLOAD -> varied != Variable.UNITS;
                    case DOWNLOAD -> varied == Variable.UNITS;
                    case GAME_SPEED, REPAIR -> true;
                })
                .toList();
    }

    /** Says what a chart shows at its right-hand end, from the engine that pays most to the one that pays least. */
    String finding(Cost cost) {
        int last = values.get(values.size() - 1);
        Comparator<Engine> rising =
                Comparator.comparingDouble(engine -> spread(engine, last, cost).mean());
        List<Engine> worstFirst = WatchList.ENGINES.stream()
                .sorted(cost == Cost.GAME_SPEED ? rising : rising.reversed())
                .toList();

        List<Object> words = new ArrayList<>(List.of(varied.describe(last)));
        for (Engine engine : worstFirst) {
            words.add(cost.rounded(spread(engine, last, cost).mean()));
            words.add(Messages.nameOf(engine).toLowerCase(Locale.ROOT));
        }
        // Only the sentence on upload uses it. A client sends little because its server sends so much.
        words.add(Math.round(point(Engine.STATESYNC, last)
                .spread(Measure.of(Metric.HUB_UPLOAD_KBPS))
                .mean()));
        return Messages.get(cost.key() + ".finding", words.toArray());
    }

    /** The highest value on a cost's chart, or on any chart that shares its scale. */
    double highest(Cost cost) {
        return costs().stream()
                .filter(other -> other == cost || (other.isDelay() && cost.isDelay()))
                .flatMap(other -> WatchList.ENGINES.stream()
                        .flatMap(engine -> values.stream()
                                .map(value -> other.scaled(
                                        (double) spread(engine, value, other).highest()))))
                .reduce(cost.leastTop(), Math::max);
    }

    Point point(Engine engine, int value) {
        return points.get(WatchList.ENGINES.indexOf(engine) * values.size() + values.indexOf(value));
    }

    Spread spread(Engine engine, int value, Cost cost) {
        return point(engine, value).spread(cost.measure());
    }

    /** The run behind a point, with the first of its seeds. */
    Scenario scenario(Engine engine, int value) {
        return sweep.scenario(point(engine, value).values());
    }

    private static boolean isPossible(Function<Engine, Scenario> game, Variable varied, int value) {
        try {
            return sweepOf(game, varied, List.of(value), 1).runs() > 0;
        } catch (BadInput refused) {
            return false;
        }
    }

    private static Sweep sweepOf(Function<Engine, Scenario> game, Variable varied, List<Integer> values, int seeds) {
        List<Axis> axes = List.of(
                new Axis(
                        Settings.ENGINE.path(),
                        WatchList.ENGINES.stream().map(Engine::key).toList()),
                new Axis(varied.key, values.stream().map(String::valueOf).toList()));
        return new Sweep(
                given -> {
                    Scenario base =
                            game.apply(Engine.valueOf(given.get(0).value().toUpperCase(Locale.ROOT)));
                    return varied == Variable.PLAYERS
                            ? withPlayers(base, Integer.parseInt(given.get(1).value()))
                                    .with(given.subList(0, 1))
                            : base.with(given);
                },
                axes,
                seeds);
    }

    private static boolean hasAccessLinks(Scenario scenario) {
        return scenario.get(Settings.LINK_MODEL) == LinkModel.ACCESS;
    }

    /**
     * Sets the number of players, which is not a setting that a sweep can vary. Added players use the roaming bot.
     */
    private static Scenario withPlayers(Scenario base, int count) {
        Scenario scenario = base.withPlayerCount(count);
        for (int player = base.players().size() + 1; player <= count; player++) {
            scenario = scenario.withPlayer(player, Settings.BOT, Optional.of(Bot.ROAM));
        }
        return scenario;
    }
}
