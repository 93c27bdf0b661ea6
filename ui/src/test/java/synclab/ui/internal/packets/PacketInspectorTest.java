package synclab.ui.internal.packets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.net.Fate;
import synclab.net.PacketId;
import synclab.runner.TraceEvent;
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
        // The key was needed at 1,100, and its resend arrives at 1,450.
        assertThat(text("inspector-kin"))
                .isEqualTo(
                        "P2 froze for 7 ticks (350 ms), waiting for this packet. Its data went out again in 1 packet."
                                + " 6 later packets waited behind it.");
    }

    /** Only the packets of 1,000 ms are lost. The next ones repeat their keys, a tick later. */
    @Test
    void aStallSaysWhyAndMarksItsLostPacketWhichCannotBeDroppedAgain(@TempDir Path folder) throws IOException {
        open(Files.writeString(folder.resolve("blip.toml"), """
                engine = "statesync" # The mark, and not the scenario's own engine, decides what I inspects.
                ticks = 40
                change = [{at_ms = 1000, loss_percent = 100}, {at_ms = 1001, loss_percent = 0}]
                """).toString());
        chooseEvent("P1 stalls for 1 tick");

        assertThat(text("explanation")).endsWith("Why: The packet with P2’s key for frame 22 was lost.");
        PacketTimeline timeline = (PacketTimeline) node("lockstep-packets");
        waitUntil(() -> timeline.picture()
                .flatMap(PacketTimeline.TrafficPicture::chosen)
                .isPresent());
        assertThat(read(() -> timeline.picture().orElseThrow().chosen().map(TraceEvent.Packet::id)))
                .contains(new PacketId(2, 1, 1000, 0));
        assertThat(node("inspector").isVisible()).isFalse();

        type(KeyCode.I);
        waitUntil(() -> !((FieldList) node("fields")).getItems().isEmpty());
        assertThat(text("inspector-kin")).startsWith("P1 froze for 1 tick (50 ms), waiting for this packet.");
        assertThat(node("inspector-drop").isVisible()).isFalse();
        type(KeyCode.DELETE);
        assertThat(scenario().drops()).isEmpty();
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
