package synclab.ui.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.messages.Messages;

class RealGameLogTest {
    /** The mismatch is on the last peer's machine, and the first move is in the frame after the two opening ones. */
    @Test
    void aDesyncNamesThePeerThatDiffers() {
        Messages.use(Locale.ENGLISH);
        RealGameLog log = new RealGameLog();
        log.setSeat(1);
        String game =
                "ticks = 10\nworld.speed_percent = 90\nplayer = [{inputs = 'R*10'}, {inputs = 'S'}, {inputs = 'S'}]";
        new Simulation(Scenarios.parse("test", game, List.of()), log::add).finish();

        RealGameLog.GameFacts facts = log.facts(Engine.LOCKSTEP);
        assertThat(facts.desynced()).isTrue();
        assertThat(facts.agreement()).matches("✗ Frame 3 differs: \\w{8} here, \\w{8} at P3");
    }
}
