package synclab.runner.advise;

import static synclab.runner.advise.Reason.Kind.DID_NOT_FINISH;
import static synclab.runner.advise.Reason.Kind.FIXED_POINT_REWRITE;
import static synclab.runner.advise.Reason.Kind.NEEDS_A_RELAY;
import static synclab.runner.advise.Reason.Kind.NEEDS_A_SERVER;
import static synclab.runner.advise.Reason.Kind.NOT_DETERMINISTIC;
import static synclab.runner.advise.Reason.Kind.PEERS_HOLD_THE_WORLD;
import static synclab.runner.advise.Reason.Kind.PEERS_MEET;
import static synclab.runner.advise.Reason.Kind.RESIMULATES;
import static synclab.runner.advise.Reason.Kind.SENDS_THE_WORLD;
import static synclab.runner.advise.Reason.Kind.SPECTATOR_WAITS;
import static synclab.runner.advise.Reason.Kind.STALLS;
import static synclab.runner.advise.Reason.Kind.TOO_MUCH_TRAFFIC;
import static synclab.runner.advise.Reason.Kind.TOO_SLOW;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.advise.DesignRun;
import synclab.runner.internal.advise.DesignScenarios;
import synclab.runner.internal.advise.Technique;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Rules out the designs that cannot work whatever the numbers, runs the rest, and compares them with the needs. */
public final class Adviser {
    /** How many matches each design plays, with seeds from 1. */
    public static final int SEEDS = 3;

    /** A judgement, not a measurement: at 20 ticks a second, this is a hitch every 2.5 s. */
    private static final int MAX_STALLS_PER_THOUSAND = 20;

    private final Needs needs;

    private Adviser(Needs needs) {
        this.needs = needs;
    }

    /** The same needs always get the same advice. {@link Workers} says how to cancel it. */
    public static Advice advise(Needs needs, Workers workers, Progress progress) {
        Adviser adviser = new Adviser(needs);
        List<Supplier<DesignRun>> jobs = Stream.of(Design.values())
                .filter(design -> adviser.objections(design).isEmpty())
                .flatMap(adviser::jobs)
                .toList();
        List<DesignRun> runs = new ArrayList<>();
        workers.run(jobs.size(), number -> jobs.get(number).get(), run -> {
            runs.add(run);
            progress.update(runs.size(), jobs.size());
            return true;
        });
        return new Advice(
                needs,
                Stream.of(Design.values())
                        .map(design -> adviser.assess(
                                design,
                                runs.stream()
                                        .filter(run -> run.design() == design)
                                        .toList()))
                        .toList());
    }

    private List<Reason> objections(Design design) {
        List<Reason> reasons = new ArrayList<>();
        boolean peers = design.engine().hasPeers();
        if (peers && !needs.deterministic() && !needs.fixedPoint()) {
            reasons.add(NOT_DETERMINISTIC.with());
        }
        if (peers && needs.antiCheat() == AntiCheat.STRICT) {
            reasons.add(PEERS_HOLD_THE_WORLD.with());
        }
        if (Technique.MESH.isUsedBy(design) && needs.antiCheat() != AntiCheat.NONE) {
            reasons.add(PEERS_MEET.with());
        }
        return reasons;
    }

    private Stream<Supplier<DesignRun>> jobs(Design design) {
        DesignScenarios scenarios = new DesignScenarios(needs, design);
        List<Supplier<DesignRun>> jobs = new ArrayList<>();
        scenarios.withLateSpectator().ifPresent(scenario -> jobs.add(() -> DesignRun.ofSpectator(design, scenario)));
        Scenario match = scenarios.matchWithMapHack();
        LongStream.rangeClosed(1, SEEDS)
                .forEach(seed -> jobs.add(() -> DesignRun.ofMatch(design, match.with(Settings.SEED, seed))));
        return jobs.stream();
    }

    private Assessment assess(Design design, List<DesignRun> runs) {
        Scenario scenario = new DesignScenarios(needs, design).match();
        Map<Reading, Long> worst = new EnumMap<>(Reading.class);
        runs.forEach(run -> run.readings().forEach((reading, value) -> worst.merge(reading, value, Math::max)));
        if (runs.isEmpty()) {
            return new Assessment(design, scenario, Map.of(), objections(design), List.of());
        }
        ToLongFunction<Reading> read = reading -> Objects.requireNonNull(worst.get(reading));
        return new Assessment(
                design, scenario, Collections.unmodifiableMap(worst), misses(design, runs, read), costs(design, read));
    }

    private List<Reason> misses(Design design, List<DesignRun> runs, ToLongFunction<Reading> read) {
        List<Reason> reasons = new ArrayList<>();
        long failed = runs.stream().filter(run -> !run.passed()).count();
        if (failed > 0) {
            reasons.add(DID_NOT_FINISH.with(failed, runs.size()));
        }
        long response = read.applyAsLong(Reading.RESPONSE_MS);
        if (response > needs.get(Quantity.TARGET_MS)) {
            reasons.add(TOO_SLOW.with(response, needs.get(Quantity.TARGET_MS)));
        }
        long stalls = read.applyAsLong(Reading.STALLS_PER_THOUSAND);
        if (stalls > MAX_STALLS_PER_THOUSAND) {
            reasons.add(STALLS.with(stalls, MAX_STALLS_PER_THOUSAND));
        }
        long kbps = read.applyAsLong(Reading.PLAYER_KBPS);
        if (needs.get(Quantity.BANDWIDTH_KBPS) > 0 && kbps > needs.get(Quantity.BANDWIDTH_KBPS)) {
            reasons.add(TOO_MUCH_TRAFFIC.with(kbps, needs.get(Quantity.BANDWIDTH_KBPS)));
        }
        long catchUp = read.applyAsLong(Reading.CATCH_UP_MS);
        if (catchUp > needs.get(Quantity.SPECTATE_MS)) {
            reasons.add(SPECTATOR_WAITS.with(
                    catchUp,
                    needs.get(Quantity.SPECTATE_MS),
                    new DesignScenarios(needs, design).spectatorJoinsSeconds()));
        }
        boolean hides = Technique.AREA_OF_INTEREST.isUsedBy(design)
                && needs.get(Quantity.VIEW_CELLS) < needs.get(Quantity.MAP_CELLS) - 1;
        if (needs.antiCheat() == AntiCheat.STRICT && !hides) {
            reasons.add(SENDS_THE_WORLD.with(read.applyAsLong(Reading.MAPHACK_PERCENT)));
        }
        return reasons;
    }

    private List<Reason> costs(Design design, ToLongFunction<Reading> read) {
        List<Reason> reasons = new ArrayList<>();
        if (design.engine().hasPeers() && !needs.deterministic()) {
            reasons.add(FIXED_POINT_REWRITE.with());
        }
        long depth = read.applyAsLong(Reading.MAX_ROLLBACK);
        if (depth > 0) {
            reasons.add(RESIMULATES.with(depth, (long) needs.get(Quantity.PLAYERS) + needs.get(Quantity.UNITS)));
        }
        if (!design.engine().hasPeers()) {
            reasons.add(NEEDS_A_SERVER.with(read.applyAsLong(Reading.HOST_KBPS)));
        } else if (!Technique.MESH.isUsedBy(design)) {
            reasons.add(NEEDS_A_RELAY.with());
        }
        return reasons;
    }
}
