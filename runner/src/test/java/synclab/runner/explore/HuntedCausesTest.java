package synclab.runner.explore;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.net.Fate;
import synclab.net.PacketId;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.causes.CauseKind;
import synclab.runner.internal.causes.Fact;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.statesync.internal.WorldRepair;

/** What holds for the causes of any run, over the built-in scenarios and a seeded hunt. */
class HuntedCausesTest {
    private static final Map<CauseKind, Fate> FATES = Map.of(
            CauseKind.LOST, Fate.LOST,
            CauseKind.DROPPED, Fate.DROPPED,
            CauseKind.QUEUE_FULL, Fate.QUEUE_FULL,
            CauseKind.CORRUPTED, Fate.CORRUPTED,
            CauseKind.BAD_SIGNATURE, Fate.TAMPERED);

    @Test
    void everyStallCorrectionAndRollbackHasACauseThatTheTraceBearsOut() {
        List<Scenario> scenarios = new ArrayList<>(hunted(300));
        Scenarios.builtInNames().forEach(name -> scenarios.add(Scenarios.builtIn(name)));
        Set<CauseKind> found = EnumSet.noneOf(CauseKind.class);

        scenarios.forEach(scenario -> found.addAll(checkedCausesOf(scenario)));

        // The standard parts follow the rules, and a simulation sees every machine.
        assertThat(found)
                .doesNotContain(CauseKind.UNKNOWN, CauseKind.FAULTY_PREDICTION, CauseKind.NOT_ARRIVED)
                .containsAll(FATES.keySet());
    }

    /**
     * Loss is set for the network, for single players, by timed changes, presets and ping logs, in either direction. All of
     * them are cleared.
     */
    @Test
    void withNoLossNothingIsBlamedOnIt() {
        List<Scenario> lossy = hunted(60).stream()
                .filter(scenario -> checkedCausesOf(scenario).contains(CauseKind.LOST))
                .toList();

        assertThat(lossy).isNotEmpty().allSatisfy(scenario -> {
            ScenarioTables lossless = ScenarioTables.of(scenario);
            for (Setting<?> setting : Direction.everyLinkSetting()) {
                Setting<?> plain = Direction.bothWays(setting);
                if (plain == Settings.LOSS_PERCENT || plain == Settings.PRESET || plain == RecordingSettings.PING_LOG) {
                    lossless.list().forEach(table -> table.remove(setting));
                }
            }
            lossless.all(Section.CHANGE).forEach(change -> change.put(Settings.LOSS_PERCENT, 0));
            assertThat(checkedCausesOf(lossless.toScenario(List.of()))).doesNotContain(CauseKind.LOST);
        });
    }

    /** Everything is on at once, on a crowded board. Taking one thing away must take its reasons, and no others, away. */
    @ParameterizedTest
    @CsvSource({
        "world.collisions=false, BLOCKED_ON_SERVER BLOCKED_ON_CLIENT ROUNDING",
        "world.speed_percent=100, SPEED_MISMATCH",
        "statesync.quantum=1, ROUNDING",
        "statesync.reconciliation=replay, SNAP STALE_GUESS"
    })
    void switchingACauseOffLeavesNoCorrectionWithIt(String off, String gone) {
        Set<CauseKind> expected = EnumSet.of(
                CauseKind.BLOCKED_ON_SERVER,
                CauseKind.BLOCKED_ON_CLIENT,
                CauseKind.ROUNDING,
                CauseKind.SPEED_MISMATCH,
                CauseKind.SNAP,
                CauseKind.STALE_GUESS);
        expected.removeIf(kind -> List.of(gone.split(" ", -1)).contains(kind.name()));
        Set<CauseKind> found = EnumSet.noneOf(CauseKind.class);

        for (long seed = 1; seed <= 20; seed++) {
            Scenario crowd = Scenarios.parse("crowd", """
                    engine = "statesync"
                    bots = 5
                    ticks = 100
                    world = {size = 4, collisions = true, speed_percent = 97}
                    network = {latency_ms = 80, jitter_ms = 40, loss_percent = 5}
                    statesync = {quantum = 300, threshold = 30, reconciliation = "snap"}
                    """, HuntTest.pins(off, "seed=" + seed));
            found.addAll(checkedCausesOf(crowd));
        }

        // Only a replay can meet or miss a collision of its own.
        if (off.endsWith("replay")) {
            expected.addAll(List.of(CauseKind.BLOCKED_IN_REPLAY, CauseKind.FREED_IN_REPLAY));
        }
        assertThat(found).isEqualTo(expected);
    }

    private static List<Scenario> hunted(int count) {
        Generator generator = new Generator(7, List.of(), List.of());
        return IntStream.range(0, count).mapToObj(generator::scenario).toList();
    }

    private static Set<CauseKind> checkedCausesOf(Scenario scenario) {
        List<TraceEvent> trace = new ArrayList<>();
        new Simulation(scenario, trace::add).finish();
        Map<PacketId, TraceEvent.Packet> sent = new HashMap<>();
        Set<CauseKind> found = EnumSet.noneOf(CauseKind.class);
        for (int index = 0; index < trace.size(); index++) {
            TraceEvent event = trace.get(index);
            boolean explained = index + 1 < trace.size() && trace.get(index + 1) instanceof TraceEvent.Cause;
            boolean needsCause = (event instanceof TraceEvent.Wait wait && wait.stall())
                    || event instanceof TraceEvent.Corrected
                    || event instanceof TraceEvent.Rollback
                    || (event instanceof TraceEvent.Named named && named.name().equals(WorldRepair.EVENT.name()));
            if (explained != needsCause) {
                throw new AssertionError("A cause is missing or spare after " + event + " in\n" + scenario.toToml());
            } else if (event instanceof TraceEvent.Packet packet) {
                sent.put(packet.id(), packet);
            } else if (event instanceof TraceEvent.Cause cause) {
                assertThat(isBorneOut(cause, trace.get(index - 1), sent))
                        .as(() -> cause + " in\n" + scenario.toToml())
                        .isTrue();
                found.add(CauseKind.of(cause));
            }
        }
        return found;
    }

    private static boolean isBorneOut(TraceEvent.Cause cause, TraceEvent event, Map<PacketId, TraceEvent.Packet> sent) {
        if (cause.micros() != event.micros()
                || cause.node() != event.node()
                || !Fact.packetOf(cause).map(sent::containsKey).orElse(true)) {
            return false;
        }
        CauseKind kind = CauseKind.of(cause);
        if (FATES.containsKey(kind)) {
            return packetOf(cause, sent).fate() == FATES.get(kind);
        }
        return switch (kind) {
            case LATE, QUEUED -> {
                TraceEvent.Packet packet = packetOf(cause, sent);
                long tripMillis = (packet.arrivalMicros().get(0) - packet.micros() + 999) / 1000;
                yield tripMillis == Fact.TRIP_MS.in(cause) && tripMillis > Fact.USUAL_MS.in(cause);
            }
            case SLOW_LINK -> Fact.TRIP_MS.in(cause) > Fact.COVERED_MS.in(cause);
            case SPEED_MISMATCH -> Fact.CLIENT_STEP.in(cause) != Fact.SERVER_STEP.in(cause);
            case BLOCKED_ON_SERVER,
                    BLOCKED_ON_CLIENT,
                    BLOCKED_IN_REPLAY,
                    FREED_IN_REPLAY,
                    ROUNDING,
                    FORGED_INPUT,
                    CHANGED_BY_OTHER,
                    HIT_BY_OTHER,
                    OTHER_JOINED,
                    UNEVEN_INPUTS -> Fact.OTHER.in(cause) > 0 && Fact.OTHER.in(cause) != cause.node();
            case WRONG_GUESS, TAMPERED_INPUT, OTHER_TURNED -> Fact.GUESSED.in(cause) != Fact.ACTUAL.in(cause);
            default -> true;
        };
    }

    private static TraceEvent.Packet packetOf(TraceEvent.Cause cause, Map<PacketId, TraceEvent.Packet> sent) {
        return requireNonNull(sent.get(Fact.packetOf(cause).orElseThrow()));
    }
}
