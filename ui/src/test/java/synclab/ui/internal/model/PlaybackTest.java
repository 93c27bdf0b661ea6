package synclab.ui.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Units;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.columns.ChipStrip;
import synclab.ui.internal.window.DashboardFixture;

class PlaybackTest extends DashboardFixture {
    @Test
    void keysAndButtonsStepBothWaysAndReset() {
        open("rubber-band");

        type(KeyCode.PERIOD, KeyCode.PERIOD, KeyCode.PERIOD, KeyCode.COMMA);
        assertThat(nowMillis()).isEqualTo(200);
        assertThat(grid("client").world().position(1).x()).isEqualTo(200);

        click("forward");
        assertThat(nowMillis()).isEqualTo(300);
        click("back");
        assertThat(text("clock")).startsWith("0.20 /");

        type(KeyCode.R);
        assertThat(grid("client").world().position(1).x()).isZero();
    }

    @Test
    void spacePlaysAndPauses() {
        open("first-look");

        type(KeyCode.SPACE);
        waitUntil(() -> view.playback().nowMicros() > 0);
        type(KeyCode.SPACE);

        assertThat(read(view.playback().playing()::get)).isFalse();
    }

    @Test
    void plusAndMinusChangeTheSpeed() {
        open("rubber-band");
        ComboBox<?> speed = (ComboBox<?>) node("speed");

        type(KeyCode.EQUALS);
        assertThat(speed.getValue()).isEqualTo(200);
        type(KeyCode.MINUS, KeyCode.MINUS);
        assertThat(speed.getValue()).isEqualTo(50);
    }

    @Test
    void scrubbingToTheEndShowsWhereBothSidesSettle() {
        open("rubber-band");

        drag("scrubber", 1.02);

        assertThat(grid("client").world().position(1).x()).isEqualTo(1400);
        assertThat(grid("server").world().position(1).x()).isEqualTo(1400);
    }

    @Test
    void theGridsShowThePredictionTheGhostAndThePendingInputs() {
        open("rubber-band");

        seek(2000);

        assertThat(grid("client").world().position(1).x()).isEqualTo(1580);
        assertThat(grid("server").world().position(1).x()).isEqualTo(1190);
        // A round trip is six ticks, so 14 of the 20 inputs are acknowledged, at 70 each.
        assertThat(marks("client", GridMark.Ghost.class).get(0).at().x()).isEqualTo(980);
        assertThat(chips("pending"))
                .extracting(ChipStrip.Chip::top)
                .containsExactly("15", "16", "17", "18", "19", "20");
        assertThat(marks("client", GridMark.Jump.class))
                .extracting(GridMark.Jump::label)
                .containsExactly("0.03");
    }

    @Test
    void aColumnThatFinishesFirstSaysSoWhileTheOtherPlaysOn() {
        open("first-look", "ticks=40", "network.latency_ms=375");
        long endMicros = read(() ->
                view.model().runs().get().of(Engine.STATESYNC).simulation().nowMicros());
        seek(endMicros / 1000 - 50);
        assertThat(node("statesync-finished").isVisible()).isFalse();

        seek(60_000);
        assertThat(node("statesync-finished").isVisible()).isTrue();
        assertThat(text("statesync-finished")).isEqualTo("✓ Finished at " + Units.seconds(endMicros) + " s");
        assertThat(text("statesync-finished-notice")).contains("Lockstep takes longer");
        assertThat(node("lockstep-finished").isVisible()).isFalse();
    }
}
