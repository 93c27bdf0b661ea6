package synclab.runner.advise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static synclab.runner.advise.Assessment.Standing.MEETS;
import static synclab.runner.advise.Assessment.Standing.RULED_OUT;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.internal.advise.DesignScenarios;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;

class AdviserTest {
    /** On a clean link of one tick each way, every figure can be worked out. */
    private static final Needs DUEL = Needs.USUAL
            .with(Quantity.PLAYERS, 2)
            .with(Quantity.JITTER_MS, 0)
            .with(Quantity.LOSS_PERCENT, 0)
            .withDeterministic(true);

    @Test
    void theMobaGetsStateSyncWithPredictionAndAreaOfInterest() {
        Advice advice = advise(Needs.MOBA);

        assertThat(advice.choice()).map(Assessment::design).contains(Design.STATESYNC_PREDICTION_INTEREST);
        assertThat(kinds(advice, Design.ROLLBACK_RELAY))
                .containsExactly(Reason.Kind.NOT_DETERMINISTIC, Reason.Kind.PEERS_HOLD_THE_WORLD);
        assertThat(kinds(advice, Design.STATESYNC_INTEREST)).containsExactly(Reason.Kind.TOO_SLOW);
        assertThat(of(advice, Design.STATESYNC_PREDICTION).against())
                .containsExactly(Reason.Kind.SENDS_THE_WORLD.with(100));
    }

    @Test
    void theStrategyGameGetsLockstepBecauseNoSnapshotFitsItsLinks() {
        Advice advice = advise(Needs.STRATEGY);

        assertThat(advice.choice().orElseThrow().design().engine()).isEqualTo(Engine.LOCKSTEP);
        assertThat(advice.assessments())
                .filteredOn(each -> each.design().engine() == Engine.STATESYNC)
                .hasSize(4)
                .allMatch(each -> kinds(advice, each.design()).contains(Reason.Kind.TOO_MUCH_TRAFFIC));
        // 1,500 units at 3 bytes or more each, ten times a second.
        assertThat(of(advice, Design.STATESYNC).reading(Reading.PLAYER_KBPS)).isGreaterThan(360);
    }

    @Test
    void aTargetThatNoDelayMeetsGetsRollback() {
        Advice advice = advise(DUEL.with(Quantity.TARGET_MS, 40));

        assertThat(advice.choice()).map(Assessment::design).contains(Design.ROLLBACK_MESH);
        assertThat(of(advice, Design.LOCKSTEP_MESH).against()).containsExactly(Reason.Kind.TOO_SLOW.with(50, 40));
        assertThat(of(advice, Design.LOCKSTEP_RELAY).against()).containsExactly(Reason.Kind.TOO_SLOW.with(100, 40));
        assertThat(of(advice, Design.ROLLBACK_MESH).costs()).containsExactly(Reason.Kind.RESIMULATES.with(1, 2));
    }

    @Test
    void rewritingThePhysicsIsALastResort() {
        Needs needs = DUEL.withDeterministic(false).withFixedPoint(true);
        Advice free = advise(needs);
        Advice thin = advise(
                needs.with(Quantity.UNITS, 100).with(Quantity.MAP_CELLS, 10).with(Quantity.BANDWIDTH_KBPS, 20));

        assertThat(of(free, Design.LOCKSTEP_MESH).standing()).isEqualTo(MEETS);
        assertThat(free.closest().design()).isEqualTo(Design.STATESYNC);
        assertThat(thin.closest().design()).isEqualTo(Design.LOCKSTEP_MESH);
        assertThat(thin.closest().costs()).containsExactly(Reason.Kind.FIXED_POINT_REWRITE.with());
    }

    @Test
    void strangersGetARelay() {
        Advice advice = advise(DUEL.withAntiCheat(AntiCheat.BASIC));

        assertThat(of(advice, Design.LOCKSTEP_MESH).standing()).isEqualTo(RULED_OUT);
        assertThat(advice.choice()).map(Assessment::design).contains(Design.LOCKSTEP_RELAY);
    }

    /** A minute is 1,200 frames. At eight a tick, those take 7.5 s. */
    @Test
    void aLateSpectatorMustReplayALockstepMatch() {
        Advice advice = advise(DUEL.with(Quantity.SPECTATE_MS, 3000));

        assertThat(kinds(advice, Design.LOCKSTEP_MESH)).containsExactly(Reason.Kind.SPECTATOR_WAITS);
        assertThat(of(advice, Design.LOCKSTEP_MESH).reading(Reading.CATCH_UP_MS))
                .isBetween(7500L, 8000L);
        assertThat(advice.choice()).map(Assessment::design).contains(Design.STATESYNC);
    }

    @Test
    void heavyLossStallsLockstep() {
        assertThat(kinds(advise(DUEL.with(Quantity.LOSS_PERCENT, 40)), Design.LOCKSTEP_MESH))
                .contains(Reason.Kind.STALLS);
    }

    @Test
    void aViewOfTheWholeMapHidesNothingSoNothingIsChosen() {
        Advice advice = advise(DUEL.withAntiCheat(AntiCheat.STRICT).with(Quantity.VIEW_CELLS, 64));

        assertThat(advice.choice()).isEmpty();
        assertThat(advice.closest().against()).containsExactly(Reason.Kind.SENDS_THE_WORLD.with(100));
    }

    @Test
    void everyEndOfEveryRangeMakesAScenario() {
        for (Quantity quantity : Quantity.values()) {
            for (int end : List.of(quantity.range().min(), quantity.range().max())) {
                for (Design design : Design.values()) {
                    DesignScenarios scenarios = new DesignScenarios(Needs.MOBA.with(quantity, end), design);

                    assertThat(scenarios
                                    .withLateSpectator()
                                    .orElse(scenarios.match())
                                    .get(Settings.ENGINE))
                            .isEqualTo(design.engine());
                }
            }
            assertThatThrownBy(() -> DUEL.with(quantity, quantity.range().max() + 1))
                    .isInstanceOf(BadInput.class);
        }
    }

    @Test
    void aReasonIsAKeyAndNumbersThatAnyLanguageCanUse() {
        Reason reason = Reason.Kind.TOO_MUCH_TRAFFIC.with(1500, 28);

        assertThat(reason.kind().key()).isEqualTo("too_much_traffic");
        assertThat(reason.english()).isEqualTo("The busiest player needs 1,500 kbit/s, and has 28.");
    }

    @Test
    void itCanBeCancelledFromItsProgress() {
        assertThatThrownBy(() -> Adviser.advise(
                        DUEL,
                        new Workers(2),
                        (done, total) -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private static Advice advise(Needs needs) {
        return Adviser.advise(needs, Workers.onAllCores(), Progress.NONE);
    }

    private static Assessment of(Advice advice, Design design) {
        return advice.assessments().stream()
                .filter(each -> each.design() == design)
                .findFirst()
                .orElseThrow();
    }

    private static List<Reason.Kind> kinds(Advice advice, Design design) {
        return of(advice, design).against().stream().map(Reason::kind).toList();
    }
}
