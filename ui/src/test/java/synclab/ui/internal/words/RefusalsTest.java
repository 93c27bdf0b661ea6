package synclab.ui.internal.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

class RefusalsTest {
    private static final List<String> NONSENSE = List.of(
            "statesync.authority=client statesync.prediction=false",
            "statesync.lag_compensation=true statesync.max_rewind_ms=1",
            "lockstep.fault=unsaved_state",
            "lockstep.fault=arrival_order",
            "player.1.role=spectator player.2.role=spectator",
            "player.1.role=spectator lockstep.topology=host",
            "player.1.start_ms=100 statesync.topology=listen",
            "player.2.role=spectator",
            "player.2.start_ms=200 player.2.leave_ms=100",
            "bots=1 player.1.cheat=impersonate",
            "player.1.start=10,0",
            "bots=5 world.size=2",
            "network.transport=tcp network.tamper_percent=5",
            "change.1.player=3 change.1.loss_percent=5");

    @Test
    void everyReasonThatTheControlsCanProvokeHasItsOwnMessage() {
        Scenario plain = Scenarios.parse("test", "", List.of());
        List<Throwable> refusals = new ArrayList<>(List.of(catchThrowable(() -> plain.withPlayerCount(65))));
        for (String settings : NONSENSE) {
            List<Assignment> assignments =
                    Stream.of(settings.split(" ")).map(Assignment::ofSet).toList();
            refusals.add(catchThrowable(() -> Scenarios.parse("test", "", assignments)));
        }

        List<String> adviceOnControls = Stream.of(ErrorCode.values())
                .flatMap(code -> Messages.find("refusal." + Messages.keyOf(code)).stream())
                .map(advice -> Messages.get("refusal", advice))
                .toList();

        assertThat(refusals.stream().map(refusal -> Refusals.explainEdit((BadInput) refusal)))
                .containsExactlyInAnyOrderElementsOf(adviceOnControls);
    }

    @Test
    void anotherReasonIsShownAsItIs() {
        assertThat(Refusals.explainEdit(new BadInput("something new"))).endsWith("something new");
    }
}
