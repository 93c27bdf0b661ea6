package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.statesync.Interest;
import synclab.statesync.StateSyncParts;
import synclab.ui.LabRun;
import synclab.ui.internal.recording.FaultyParts;
import synclab.ui.internal.recording.Incident;

class ReplacedPartsTest extends DashboardFixture {
    @Test
    void aPartThatThrowsIsReportedWithItsMoment() {
        Interest failing = entities -> {
            throw new IllegalStateException("nothing of interest");
        };

        open(Scenarios.builtIn("rubber-band"), new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return new StateSyncParts() {
                    @Override
                    public Interest interest(Interest usual) {
                        return failing;
                    }
                };
            }
        });

        assertThat(text("banner")).contains("Your class ended the run at 0.1", "nothing of interest");
    }

    @Test
    void aLabsBrokenEngineIsMarkedInItsColumnAndGetsNoAdviceThatTheLabRefuses() {
        Parts broken = new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return scenario.get(Settings.ENGINE) == Engine.ROLLBACK
                        ? new LockstepParts() {}
                        : LockstepParts.STANDARD;
            }
        };
        String test = """
                # student = "ada"
                # A test.
                engine = "rollback"
                ticks = 20
                [lockstep]
                self_test = true
                [[player]]
                [[player]]
                """;
        open(Scenarios.parse("test", test, List.of()), new FaultyParts(broken, OptionalInt.of(2)));

        assertThat(text("rollback-faulty")).isEqualTo("Broken engine 2");
        assertThat(read(node("lockstep-faulty")::isVisible)).isFalse();
        assertThat(text("rollback-forensics-healthy")).contains("README").doesNotContain("mismatch");
        assertThat(text("description")).isEqualTo("A test.");
    }

    @Test
    void aFaultInBothPeerEnginesPutsThemSideBySide() {
        Parts faulty = new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return new LockstepParts() {};
            }
        };
        Scenario lockstep = Scenarios.builtIn("rubber-band").with(Settings.ENGINE, Engine.LOCKSTEP);

        assertThat(FaultyParts.firstWatchList(lockstep, new FaultyParts(faulty, OptionalInt.empty()))
                        .engines())
                .containsExactly(Engine.LOCKSTEP, Engine.ROLLBACK);
    }

    @Test
    void aLabLeadsWithItsEngineAndTheDiagnosisUntilTheStudentCompares() {
        open("rubber-band");
        onFx(() -> view.openLab(new LabRun("lab03/snaps", "You dropped the newer inputs.", 700_000)));
        settle();
        assertThat(text("lab-diagnosis")).isEqualTo("You dropped the newer inputs.");
        assertThat(isShown("lockstep-engine") || isShown("score-lockstep-inSync"))
                .isFalse();
        assertThat(((ListView<?>) node("events")).getItems().stream().map(Incident.class::cast))
                .extracting(Incident::engine)
                .containsOnly(Engine.STATESYNC);
        click("lab-go");
        assertThat(nowMillis()).isEqualTo(700);

        click("lab-compare");
        assertThat(read(view.model()::watchList).engines()).containsExactly(Engine.STATESYNC, Engine.LOCKSTEP);
        assertThat(text("score-lockstep-inSync")).isEqualTo("✗ No");
    }
}
