package synclab.ui.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.painter.PictureView;

class StageWindowTest extends StageFixture {
    @Test
    void theBoardsAreLargeAndDetailsRunsNothingUntilItIsOpened() {
        open("first-look");

        for (String row : List.of("row-0-picture", "row-1-picture")) {
            StagePicture picture = read(((PictureView) node(row))::picture);
            assertThat(picture.zoom()
                            * picture.panel("left-board").orElseThrow().area().width())
                    .isGreaterThanOrEqualTo(260);
        }
        assertThat(clippedTexts()).isEmpty();
        assertThat(read(() -> view.model().runs().get())).isNull();
    }

    @Test
    void aSliderChangesBothRowsAndDetailsShowsTheSameRun() {
        open("first-look");
        seek(3000);

        drag("network-latency_ms", 1.02);

        assertThat(drawn("row-0-picture", "wire")).contains("600 ms each way");
        assertThat(drawn("row-1-picture", "wire")).contains("600 ms each way");
        assertThat(nowMillis()).isEqualTo(3000);
        click("details");
        assertThat(text("score-lockstep-digest")).isEqualTo(headlessDigest(scenario(), Engine.LOCKSTEP));
        assertThat(nowMillis()).isEqualTo(3000);
    }

    @Test
    void theNextEventPausesThereAndSaysWhy() {
        open(
                "two-winners",
                "world.speed_percent=100",
                "network.latency_ms=100",
                "lockstep.input_delay=2",
                "drop.1.from=1",
                "drop.1.to=2",
                "drop.1.at_ms=250");

        click("row-0-next");

        // The key that was sent at 250 ms is for frame 7, which is due at 350 ms.
        assertThat(nowMillis()).isEqualTo(350);
        assertThat(text("row-0-headline")).isEqualTo("P2 freezes for 50 ms");
        assertThat(text("row-0-why")).contains("frame 7");
        assertThat(drawn("row-0-picture", "right-table")).contains("?");
    }

    @Test
    void aClickOnAPacketFollowsItsKeyAndEscapeComesBack() {
        open("rubber-band");
        seek(150);
        PictureView picture = (PictureView) node("row-1-picture");
        Panel packets = read(picture::picture).panel("packets").orElseThrow();
        Spot packet = packets.links()
                .get(0)
                .area()
                .centre()
                .plus(packets.area().x(), packets.area().y());

        robot.clickOn(read(() -> picture.localToScreen(packet.x(), packet.y())), MouseButton.PRIMARY);
        settle();

        assertThat(text("spotlight-title")).isEqualTo("Following P1’s key 1");
        assertThat(drawn("spotlight-picture", "journey")).containsSubsequence("0 ms", "300 ms", "600 ms");
        type(KeyCode.ESCAPE);
        assertThat(node("row-0-picture").getParent().getParent().getParent().isVisible())
                .isTrue();
        assertThat(read(view.playback().speedPercent()::get)).isEqualTo(100);
    }

    @Test
    void theArrowsStepThroughARepair() {
        open("rubber-band");

        click("row-1-repair");
        assertThat(text("spotlight-title")).isEqualTo("P1 is corrected by 0.03 cells");
        type(KeyCode.RIGHT);
        assertThat(text("spotlight-text")).startsWith("Take the server’s position after key 1.");
        type(KeyCode.RIGHT);
        assertThat(text("spotlight-text")).startsWith("Apply key 2 again");
        assertThat(clippedTexts()).isEmpty();
    }

    @Test
    void slowMotionIsOneKeyAway() {
        open("first-look");

        type(KeyCode.S);
        assertThat(read(view.playback().speedPercent()::get)).isEqualTo(10);
        type(KeyCode.S);
        assertThat(read(view.playback().speedPercent()::get)).isEqualTo(100);
    }

    @Test
    void aRowsTitleChoosesItsEngine() {
        open("first-look");

        choose("row-0-engine", "rollback");
        seek(1000);

        assertThat(drawn("row-0-picture", "left-table")).contains("guess");
    }

    @ParameterizedTest
    @CsvSource({
        "two-winners, STAGE",
        "rollback, STAGE",
        "tcp-hitch, DETAILS",
        "lag-compensation, DETAILS",
        "kcp-echo, DETAILS"
    })
    void aScenarioOpensOnTheScreenThatShowsItsPoint(String name, ScreenName expected) {
        open("first-look");

        onFx(() -> view.model().open(view.model().library().entryOf(Scenarios.builtIn(name))));
        settle();

        assertThat(read(view::screen)).isEqualTo(expected);
    }
}
