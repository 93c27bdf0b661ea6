package synclab.runner.internal.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.Probe;
import synclab.core.World;
import synclab.core.internal.EventType;
import synclab.core.internal.TickLength;
import synclab.net.VirtualTime;
import synclab.runner.Opening;
import synclab.runner.internal.screens.Screens;
import synclab.runner.json.TraceJson;
import synclab.runner.scenario.Scenarios;

class DeclaredEventTest {
    private static final EventType RESYNC = new EventType("resync", List.of("frame", "bytes"));

    @Test
    void itIsWrittenToTheTraceAndLeavesTheDigestAlone() throws IOException {
        StringWriter out = new StringWriter();
        TraceJson json = new TraceJson(out);
        VirtualTime time = new VirtualTime();
        Journal journal = new Journal(time, json);
        World world = Opening.of(Scenarios.load("rubber-band", List.of())).world();
        long digest = journal.tally().digest();

        time.advanceTo(7_000);
        RESYNC.report(
                new ClientLog(
                        1, world, 1, journal, new Screens(world, List.of(0L), TickLength.ofMicros(50_000), 0).of(1)),
                12,
                3400);
        json.finish();

        assertThat(out)
                .hasToString("{\"t_ms\":7,\"node\":\"player1\",\"event\":\"resync\",\"frame\":12,\"bytes\":3400}\n");
        assertThat(journal.tally().digest()).isEqualTo(digest);
    }

    @Test
    void aMissingValueIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RESYNC.report(new Probe() {}, 12))
                .withMessage("resync needs one value for each of [frame, bytes]");
    }
}
