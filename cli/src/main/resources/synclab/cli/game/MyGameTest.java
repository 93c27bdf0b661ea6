import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import synclab.runner.GameCheck;
import synclab.runner.Result;
import synclab.runner.SyncLab;

class MyGameTest {
    @Test
    void nothingBreaksTheNetcode() {
        GameCheck.of(new MyGame()).assertPasses();
    }

    @Test
    void rollbackCopesWithASlowNetwork() {
        Result result = SyncLab.run(new MyGame(), "play.toml", "engine=rollback", "network.latency_ms=200");

        assertTrue(result.passed(), result.checks().toString());
    }
}
