package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import synclab.runner.Parts;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.statesync.Interest;
import synclab.statesync.StateSyncParts;
import synclab.ui.LabRun;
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
