package synclab.ui.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import synclab.core.Input;
import synclab.net.NetEvent;
import synclab.runner.Addresses;
import synclab.runner.LiveGame;
import synclab.runner.Meeting;
import synclab.runner.Result;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Metric;
import synclab.stage.internal.play.Round;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.painter.PictureView;
import synclab.ui.internal.window.DashboardFixture;

/** The window hosts on loopback, and a thread joins it as the other player. */
class RealPlayTest extends DashboardFixture {
    private final List<TraceEvent> guestTrace = new CopyOnWriteArrayList<>();
    private final AtomicBoolean guestLeaves = new AtomicBoolean();

    @Test
    void theKeysAndTheChatReachTheGuestAndItsLeavingEndsTheGame() {
        open("duel", "ticks=100000");
        CompletableFuture<Result> guest = hostAndJoin();
        waitUntil(() -> wordsOf("real-agreement").contains("matches"));

        robot.type(KeyCode.LEFT).type(KeyCode.F).type(KeyCode.ENTER, KeyCode.F, KeyCode.ENTER);
        waitUntil(() -> hostsInputs().contains(Input.FIRE)
                && guestTrace.stream()
                        .anyMatch(event -> event instanceof TraceEvent.Net net
                                && net.event() instanceof NetEvent.Called called
                                && called.call().argument().equals("f")));
        assertThat(hostsInputs()).containsOnly(Input.STAY, Input.LEFT, Input.FIRE);
        waitUntil(() -> wordsOf("real-chat").equals("P1: f"));

        guestLeaves.set(true);
        waitUntil(() -> !wordsOf("real-ending").isEmpty());
        assertThat(read(() -> wordsOf("real-ending"))).isEqualTo("✗ P2 left, so the game is over.");
        assertThat(guest.join().finished()).isFalse();
    }

    @Test
    void aGameThatRunsItsCourseSaysSo() {
        open("duel", "ticks=5");
        CompletableFuture<Result> guest = hostAndJoin();
        waitUntil(() -> !boardWords().isEmpty());
        assertThat(read(this::boardWords)).contains("You");

        // The guest has no window, and so no countdown of its own. It waits for the host's.
        assertThat(guest.join().passed()).isTrue();
        assertThat(guest.join().metric(Metric.DURATION_MS)).isGreaterThan(Round.COUNTDOWN_MILLIS / 2);
        waitUntil(() -> !wordsOf("real-ending").isEmpty());
        assertThat(read(() -> wordsOf("real-ending"))).isEqualTo("✓ Finished, and in sync.");
        assertThat(read(() -> wordsOf("debrief-verdict"))).isEqualTo("Draw, 0 to 0");
        assertThat(read(this::boardWords)).contains("Draw", "0:00");
    }

    @Test
    void aBadPortIsExplainedOnTheForm() {
        open("duel", "ticks=5");
        host("70000");
        assertThat(read(() -> wordsOf("real-about"))).isEqualTo("A game of “duel” lasts 0.25 s.");
        assertThat(((Stage) robot.window(robot.lookup("#real-about").<Node>query())).getTitle())
                .contains("hosting");
        waitUntil(() -> !wordsOf("real-error").isEmpty());
        assertThat(read(() -> wordsOf("real-error"))).contains("“70000” is not a port");
        assertThat(read(() -> robot.lookup("#real-host").<Node>query().isDisabled()))
                .isFalse();
    }

    @Test
    void detailsOffersRealGamesTooSinceALabsWindowHasNoOtherScreen() {
        open("first-look", "ticks=20");
        choose("tools", "host");
        clickItem("real-source-current");
        onFx(() -> robot.lookup("#real-host").query().getScene().getWindow().hide());
        assertThat(read(() -> view.playback().playing().get())).isFalse();
    }

    private void host(String port) {
        onFx(() -> view.show(ScreenName.PLAY));
        settle();
        click("play-host");
        clickItem("real-source-current");
        onFx(() -> robot.lookup("#real-port").<TextInputControl>query().setText(port));
        clickItem("real-host");
    }

    private CompletableFuture<Result> hostAndJoin() {
        host("0");
        waitUntil(() -> !wordsOf("real-command").isEmpty());
        String command = read(() -> wordsOf("real-command"));
        assertThat(command).matches("synclab join 127\\.0\\.0\\.1:\\d+ --gui");
        return CompletableFuture.supplyAsync(() -> {
            try (Meeting meeting = Meeting.join(Addresses.ofHost(command.split(" ", -1)[2]))) {
                Optional<LiveGame> game = Optional.empty();
                while (game.isEmpty()) {
                    game = meeting.poll(guestTrace::add);
                }
                while (!game.get().isOver() && !guestLeaves.get()) {
                    game.get().step();
                }
                game.get().leave();
                return game.get().result();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private List<Input> hostsInputs() {
        return guestTrace.stream()
                .flatMap(event -> event instanceof TraceEvent.Confirmed frame
                        ? Stream.of(frame.inputs().get(0))
                        : Stream.empty())
                .toList();
    }

    private List<String> boardWords() {
        return robot.lookup("#real-picture").<PictureView>tryQuery().stream()
                .flatMap(picture -> picture.picture().panels().stream())
                .flatMap(panel -> panel.texts().stream())
                .toList();
    }

    /** In any window; empty if it is not there. */
    private String wordsOf(String id) {
        return robot.lookup("#" + id)
                .<Node>tryQuery()
                .map(node -> node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText())
                .orElse("");
    }
}
