package synclab.ui.internal.packets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.net.Fate;
import synclab.net.PacketId;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.ui.internal.window.DashboardFixture;

class PacketInspectorTest extends DashboardFixture {
    @Test
    void aClickedArrowShowsItsBytesAndWhatWaitedBehindIt() {
        open("drop-packet");
        seek(1700);
        PacketTimeline timeline = (PacketTimeline) node("lockstep-packets");
        Point2D end = read(() -> timeline.localToScreen(timeline.strokes().stream()
                .filter(stroke -> stroke.packet().fate() == Fate.DROPPED)
                .map(stroke -> stroke.from().midpoint(stroke.to()))
                .findFirst()
                .orElseThrow()));
        robot.clickOn(end);
        FieldList fields = (FieldList) node("fields");
        waitUntil(() -> !fields.getItems().isEmpty());

        List<FieldList.DecodedField> shown = read(() -> List.copyOf(fields.getItems()));
        assertThat(shown.stream().map(FieldList.DecodedField::name))
                .startsWith("length", "command", "sequence")
                .endsWith("CRC");
        assertThat(shown.stream().flatMap(field -> Stream.of(field.hex().split(" "))))
                .hasSize(Integer.parseInt(shown.get(0).value()));
        // The resend leaves seven ticks later, so six ticks' packets overtake it.
        assertThat(text("inspector-kin"))
                .isEqualTo("Its data went out again in 1 packet, and 6 packets waited behind it.");
    }

    @Test
    void aDropRerunsHistoryIsSavedAndCanBeUndone(@TempDir Path folder) {
        open("duel", "ticks=40");
        String before = text("score-lockstep-digest");
        seek(1010);
        type(KeyCode.I);
        assertThat(text("inspector-title")).isEqualTo("P2 → P1: data");
        type(KeyCode.OPEN_BRACKET);
        assertThat(text("inspector-title")).isEqualTo("P1 → P2: data");

        click("inspector-drop");
        assertThat(text("inspector-story")).contains("drops it");
        chosenFile = folder.resolve("dropped.toml");
        click("save");
        Scenario saved = Scenarios.read(chosenFile);
        assertThat(saved.drops()).containsExactly(new PacketId(1, 2, 1000, 0));
        assertThat(text("score-lockstep-digest"))
                .isNotEqualTo(before)
                .isEqualTo(headlessDigest(saved, Engine.LOCKSTEP));

        type(KeyCode.ESCAPE);
        assertThat(node("inspector").isVisible()).isFalse();
        chooseEvent("P1: packet dropped");
        type(KeyCode.DELETE);
        assertThat(scenario().drops()).isEmpty();
        assertThat(text("score-lockstep-digest")).isEqualTo(before);
    }
}
