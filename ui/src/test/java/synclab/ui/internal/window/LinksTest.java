package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.tour.Tour;
import synclab.ui.internal.kit.ScreenName;

class LinksTest extends DashboardFixture {
    private static final String SITE = "https://example.org/netcode/";

    @Test
    void whatIsPastedIsWhatIsCopied() {
        firstScreen = ScreenName.STAGE;
        open("first-look", "ticks=5");
        String scenario =
                "#scenario=first-look&set=ticks=30&set=network.latency_ms=300&engines=statesync,rollback&at=900&speed=50";
        paste("<file:///elsewhere/index.html" + scenario + ">");
        assertThat(nowMillis()).isEqualTo(900);

        press(KeyCode.C);
        answer("example.org");
        assertThat(text("prompt-fault")).contains("https://");
        answer(SITE + "#tour=1");
        assertThat(clipboard()).isEqualTo(SITE + scenario);

        paste("#scenario=ruber-band");
        assertThat(text("banner")).contains("Did you mean rubber-band?");
        assertThat(copy()).isEqualTo(SITE + scenario);

        String lesson = BuiltInLessons.NAMES.get(0);
        for (String link : List.of(
                "#tour=" + new Tour().names().get(1) + "&set=network.latency_ms=210&at=400",
                "#play=hockey&set=network.latency_ms=90&engines=rollback",
                "#lesson=" + lesson,
                "#lesson")) {
            paste(link);
            assertThat(copy()).isEqualTo(SITE + link);
        }

        paste("#scenario=first-look&set=ticks=1&set=world.units=5000&set=lockstep.max_prediction=20");
        copy();
        assertThat(text("banner")).contains("too large", "20 frames");
    }

    private void paste(String text) {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        press(KeyCode.V);
    }

    private String copy() {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "")));
        press(KeyCode.C);
        return clipboard();
    }

    private void press(KeyCode key) {
        robot.push(KeyCode.SHORTCUT, key);
        settle();
    }

    private void answer(String text) {
        TextField field = (TextField) node("prompt-answer");
        onFx(() -> field.setText(text));
        type(KeyCode.ENTER);
    }

    private String clipboard() {
        return read(() -> Clipboard.getSystemClipboard().getString());
    }
}
