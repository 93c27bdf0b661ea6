package synclab.ui.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.painter.PictureView;
import synclab.ui.internal.window.DashboardFixture;

/** Plays with real keys, and lets the round's time pass at once. */
class PlayScreenTest extends DashboardFixture {
    @BeforeEach
    void openThePlayScreen() {
        firstScreen = ScreenName.STAGE;
        open("first-look", "ticks=20");
        click("play-open");
    }

    @Test
    void aRoundIsPlayedDebriefedOpenedOnTheStageAndPlayedAgain() {
        begin();
        robot.press(KeyCode.UP);
        pass(500);
        robot.release(KeyCode.UP);
        drag("network-latency_ms", 1.2);
        type(KeyCode.LEFT);
        pass(Round.MILLIS);

        Scenario played = read(() -> round().scenario());
        assertThat(keysOf(1)).matches("\\d+:U \\d+:S \\d+:L \\d+:S");
        assertThat(played.get(Settings.LATENCY_MS)).isEqualTo(150);
        assertThat(played.changes()).last().matches(change -> change.get(Settings.LATENCY_MS) == 600);
        assertThat(text("debrief-verdict")).matches("(P2 wins|You win|Draw), \\d+ to \\d+");
        assertThat(text("debrief-moment-0")).contains("frozen for");
        long moment = read(() -> Debrief.of(round(), StageWords.in(Messages.locale())))
                .moments()
                .get(0)
                .mishap()
                .micros();

        click("debrief-moment-0");
        assertThat(read(view::screen)).isEqualTo(ScreenName.STAGE);
        assertThat(text("scenario")).isEqualTo("Round 1: Lockstep");
        assertThat(1000 * nowMillis()).isEqualTo(moment);
        assertThat(read(() ->
                        robot.lookup(".event-card .headline").queryLabeled().getText()))
                .contains("P1 freezes");
        assertThat(Simulation.run(scenario()).digest()).isEqualTo(read(() -> round().digest()));

        click("play-open");
        assertThat(isShown("debrief-verdict")).isTrue();
        begin();
        assertThat(isShown("debrief-verdict")).isFalse();
        assertThat(read(() -> round().scenario().get(Settings.LATENCY_MS))).isEqualTo(600);
    }

    @Test
    void twoPeopleShareTheKeyboardAndEachHasAScreen() {
        click("play-mode-statesync");
        click("play-opponent-person");
        begin();

        robot.press(KeyCode.D).press(KeyCode.LEFT);
        pass(2000);
        type(KeyCode.ESCAPE);

        assertThat(keysOf(1)).matches("\\d+:R");
        assertThat(keysOf(2)).matches("\\d+:L");
        assertThat(wordsOnTheBoards()).contains("P1’s machine: W A S D", "P2’s machine: the arrows");
        assertThat(List.of(text("debrief-pulls-0"), text("debrief-pulls-1"))).doesNotContain("never");
    }

    @Test
    void aBlindRoundIsListedAndExplainedOnlyAfterTheGuessEvenInAnotherLanguage() {
        click("play-mode-blind");
        begin();
        pass(Round.MILLIS);
        assertThat(isShown("debrief-verdict")).isFalse();
        assertThat(read(() -> view.model().library().entries()))
                .extracting(ScenarioLibrary.NamedScenario::label)
                .noneMatch(label -> label.startsWith("Round"));
        Engine engine = read(() -> round().setup().engine());

        choose("look", "zh");
        click("play-guess-" + engine.key());

        assertThat(read(() -> robot.lookup(".note").queryLabeled().getText())).startsWith("✓ 猜对了");
        assertThat(read(() -> view.model().library().entries()))
                .extracting(ScenarioLibrary.NamedScenario::label)
                .contains("第 1 局：" + Messages.nameOf(engine));
    }

    /** The middle of the picture is to the right of where player 1 starts. */
    @Test
    void inArenaAClickIsAimedAndSpaceIsTheSecondButton() {
        click("play-game-arena");
        begin();

        robot.press(KeyCode.A).clickOn("#play-picture", MouseButton.PRIMARY);
        type(KeyCode.SPACE);
        type(KeyCode.ESCAPE);

        assertThat(keysOf(1)).matches("\\d+:L( \\d+:\\(LF@(\\d\\d?|3\\d\\d)\\))+ \\d+:L \\d+:\\(LJ\\) \\d+:L");
    }

    @Test
    void openingAPageEndsTheRound() {
        begin();

        type(KeyCode.F1);

        assertThat(read(() -> round().phase())).isEqualTo(Round.Phase.OVER);
    }

    @Test
    void ctrlSSavesTheRoundAndNotTheStagesScenario(@TempDir Path folder) {
        chosenFile = folder.resolve("round.toml");
        robot.push(KeyCode.CONTROL, KeyCode.S);
        settle();
        assertThat(chosenFile).doesNotExist();

        begin();
        pass(2000);
        robot.push(KeyCode.CONTROL, KeyCode.S);
        settle();
        assertThat(Simulation.run(Scenarios.read(chosenFile)).digest()).isEqualTo(read(() -> round().digest()));
    }

    private void begin() {
        type(KeyCode.SPACE);
        pass(Round.COUNTDOWN_MILLIS);
    }

    private void pass(long millis) {
        settle();
        onFx(() -> view.play().advance(1000 * millis));
        settle();
    }

    private Round round() {
        return view.play().round();
    }

    private String keysOf(int player) {
        return read(() ->
                round().scenario().players().get(player - 1).get(Settings.KEYS).toString());
    }

    private List<String> wordsOnTheBoards() {
        PictureView boards = (PictureView) node("play-picture");
        return read(boards::picture).panels().stream()
                .flatMap(panel -> panel.texts().stream())
                .toList();
    }
}
