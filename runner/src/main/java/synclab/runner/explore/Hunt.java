package synclab.runner.explore;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/** Judges a generator's scenarios in order until one fails, and keeps count of what they covered. */
public final class Hunt {
    private final SortedMap<String, SortedMap<String, Integer>> coverage = new TreeMap<>();
    private final Map<Metric, Long> totals = new EnumMap<>(Metric.class);
    private Optional<Judge.Verdict> found = Optional.empty();
    private int passed;

    private Hunt() {}

    /** The result does not depend on the number of workers. {@link Workers} says how to cancel it. */
    public static Hunt run(Generator generator, int scenarios, Judge judge, Workers workers, Progress progress) {
        ScenarioSeries series = judge.parts() == Parts.STANDARD
                ? ScenarioSeries.of(generator.seed(), generator.games(), generator.pins())
                : ScenarioSeries.forReplacedParts(generator.seed(), generator.games(), generator.pins());
        return run(series::scenario, scenarios, judge, workers, progress);
    }

    /** The same for scenarios of the caller's own making. {@code numbered} is asked for each, counting from 0. */
    public static Hunt run(
            IntFunction<Scenario> numbered, int scenarios, Judge judge, Workers workers, Progress progress) {
        Hunt hunt = new Hunt();
        workers.run(scenarios, number -> judge.judge(numbered.apply(number)), verdict -> {
            if (verdict.failure().isPresent()) {
                hunt.found = Optional.of(verdict);
                return false;
            }
            hunt.add(verdict.scenario(), verdict.result().orElseThrow());
            progress.update(hunt.passed, scenarios);
            return true;
        });
        return hunt;
    }

    /** The first scenario that failed. */
    public Optional<Judge.Verdict> found() {
        return found;
    }

    /** How many scenarios passed. If one failed, this is also its number, counting from 0. */
    public int passed() {
        return passed;
    }

    /** For the game, engine, transport, codec and topology: how many of the passing scenarios had each choice. */
    public SortedMap<String, SortedMap<String, Integer>> coverage() {
        return Collections.unmodifiableSortedMap(coverage);
    }

    /** A metric's sum over the passing scenarios. It shows how much loss, rollback and so on the hunt really caused. */
    public long total(Metric metric) {
        return totals.getOrDefault(metric, 0L);
    }

    private void add(Scenario scenario, Result result) {
        passed++;
        result.metrics().forEach((metric, value) -> totals.merge(metric, value, Long::sum));
        count(scenario, Settings.ENGINE);
        count(scenario, Settings.TRANSPORT);
        count(scenario, Settings.CODEC);
        if (result.engine() != Engine.ECHO) {
            count(Games.setting().key(), Games.choiceOf(scenario).name());
            count(scenario, result.engine().hasPeers() ? Settings.TOPOLOGY : Settings.SERVER_TOPOLOGY);
        }
    }

    private void count(Scenario scenario, Setting<? extends Enum<?>> setting) {
        count(setting.key(), Words.keyOf(scenario.get(setting)));
    }

    private void count(String key, String choice) {
        coverage.computeIfAbsent(key, unused -> new TreeMap<>()).merge(choice, 1, Integer::sum);
    }
}
