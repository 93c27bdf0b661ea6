package synclab.stage.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.recording.KeyTable;
import synclab.stage.internal.recording.RecordingFixture;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.words.StageWords;

class AnyGameDrawingTest {
    private static final Kind RUNNER = Kind.named("runner", "health", "dead")
            .disc(500)
            .withBar("health", 4)
            .fadedWhile("dead");
    private static final Kind BALL =
            Kind.named("ball", "serve", "owner").disc(250).jumpsWhen("serve").ownedBy("owner");
    private static final Playfield FIELD =
            new Playfield(new Area(0, 0, 20, 10), false, List.of(RUNNER, BALL), List.of(), 2, false);

    /** The field is twice as wide as high, so in this room a cell is 20 pixels, with 100 spare above and below. */
    private static final Area ROOM = new Area(10, 10, 400, 400);

    @Test
    void aWideFieldIsCentredAndAPointerMapsBackToIt() {
        Viewport view = Viewport.of(FIELD, ROOM);

        assertThat(panelOf(boardOf()).area()).isEqualTo(new Area(10, 110, 400, 200));
        assertThat(view.pixelOf(new Spot(5, 2))).isEqualTo(new Spot(100, 40));
        assertThat(view.placeUnder(new Spot(110, 150))).isEqualTo(new Spot(5, 2));
    }

    @Test
    void aThingHasItsTrueSizeAndItsPlayersOrOwnersColour() {
        Panel panel = panelOf(boardOf(RUNNER.at(1, 5000, 2000, 1, 0), BALL.at(100, 1000, 1000, 0, 2)));

        assertThat(panel.shapes())
                .contains(
                        new Shape.Disc(new Spot(100, 40), 10, Brush.fill(Ink.PLAYER_1)),
                        new Shape.Disc(new Spot(20, 20), 5, Brush.fill(Ink.PLAYER_2)));
        assertThat(panel.texts()).containsExactly("1");
        assertThat(barsIn(panel)).as("a quarter of the runner's 20 pixels").containsExactly(5.0);
    }

    @Test
    void aBarAtTheTopEdgeStaysOnTheField() {
        assertThat(panelOf(boardOf(RUNNER.at(1, 5000, 500, 1, 0))).shapes())
                .filteredOn(
                        shape -> shape instanceof Shape.Box box && box.brush().ink() == Ink.BAD)
                .singleElement()
                .matches(bar -> ((Shape.Box) bar).area().y() > 0);
    }

    @ParameterizedTest
    @CsvSource({"9500, true", "500, false"})
    void aNoteKeepsClearOfThePlayers(int playerY, boolean atTheTop) {
        BoardDrawing drawing = new BoardDrawing("board", ROOM, boardOf(RUNNER.at(1, 10_000, playerY, 4, 0)));
        drawing.note("Frozen", Ink.STALL_INK);

        assertThat(drawing.shapes())
                .filteredOn(
                        shape -> shape instanceof Shape.Box box && box.brush().ink() == Ink.STALL_INK)
                .singleElement()
                .matches(tag -> (((Shape.Box) tag).area().y() < 100) == atTheTop);
    }

    @Test
    void aClientsRowTellsThePeeksThatItsPlayerMakes() {
        StageRecording recording = RecordingFixture.finished(Scenarios.builtIn("peekers-advantage"), RowKind.STATESYNC);

        assertThat(recording.events().all())
                .filteredOn(event -> event.kind() == StageEvent.Kind.PEEK)
                .hasSize(3);
    }

    @Test
    void aFadedThingHasNoBar() {
        Panel panel = panelOf(boardOf(RUNNER.at(1, 5000, 2000, 1, 30)));

        assertThat(barsIn(panel)).isEmpty();
        assertThat(panel.shapes())
                .filteredOn(Shape.Disc.class::isInstance)
                .singleElement()
                .matches(disc -> ((Shape.Disc) disc).brush().opacity() < 1);
    }

    @Test
    void aFastThingGlidesAndOneThatWasPutSomewhereElseDoesNot() {
        Board before = boardOf(BALL.at(100, 0, 0, 1, 0));

        assertThat(boardOf(BALL.at(100, 8000, 0, 1, 0))
                        .glidingFrom(before, 0.25)
                        .pieces()
                        .get(0)
                        .at())
                .isEqualTo(new Spot(2, 0));
        assertThat(boardOf(BALL.at(100, 400, 0, 2, 0))
                        .glidingFrom(before, 0.25)
                        .pieces()
                        .get(0)
                        .at())
                .isEqualTo(new Spot(0.4, 0));
    }

    @Test
    void aClientsPuckHasAGhostWhereTheServerHasItNow() {
        StageRecording recording = RecordingFixture.finished(
                Scenarios.parse(
                        "test",
                        "game = 'hockey'\nticks = 20\nbots_play = 'chase'\n[network]\nlatency_ms = 200",
                        List.of()),
                RowKind.STATESYNC);
        StagePicture picture = pictureOf(recording, 900_000);

        Spot onServer = puckIn(picture, "right-board", false);
        assertThat(puckIn(picture, "left-board", true)).isEqualTo(onServer);
        assertThat(puckIn(picture, "left-board", false)).isNotEqualTo(onServer);
    }

    @Test
    void aGuessThatLacksOnlyTheSecondButtonIsWrong() {
        String toml =
                "game = 'hockey'\nticks = 20\n[network]\nlatency_ms = 200\n[[player]]\n[[player]]\ninputs = '(UL)*10 (ULJ)*10'";
        StageRecording recording =
                RecordingFixture.finished(Scenarios.parse("test", toml, List.of()), RowKind.ROLLBACK);

        KeyTable.Cell cell =
                new KeyTable(recording, recording.left(), Long.MAX_VALUE).cell(2, 11 + recording.numberOffset());

        assertThat(cell.status()).isEqualTo(KeyTable.Status.GUESSED_WRONG);
        assertThat(List.of(cell.key().across(), cell.key().down())).containsExactly(-1, -1);
        assertThat(cell.key().letters()).isEqualTo("J");
    }

    @Test
    void aPredictedWorldsRepairIsToldAndMarked() {
        StageRecording recording = RecordingFixture.builtIn("hockey-turn", RowKind.STATESYNC);
        StageEvent settingOff = recording.events().all().get(0);
        StageEvent repair = recording.events().all().get(1);

        EventText text = EventText.of(recording, repair, StageWords.in(Locale.ENGLISH));

        assertThat(text.headline()).startsWith("P1 sees the puck jump");
        assertThat(text.why()).contains("P2 changed from");
        assertThat(recording.left().jumpsAt(settingOff.micros() - 1)).isEmpty();
        assertThat(recording.left().jumpsAt(repair.micros()))
                .singleElement()
                .matches(
                        jump -> jump.piece().thing().orElseThrow().kind().name().equals("puck"));
    }

    @Test
    void whatIsTakenBackIsCrossedOutOnThatScreenAlone() {
        StageRecording recording = RecordingFixture.builtIn("denied-pickup", RowKind.STATESYNC);
        long micros = recording
                .events()
                .next(0, StageEvent.Kind.DENIED::equals)
                .orElseThrow()
                .micros();

        assertThat(wordsOn(recording, micros - 1, "left-board")).doesNotContain("taken back");
        assertThat(wordsOn(recording, micros, "left-board")).contains("taken back");
        assertThat(wordsOn(recording, micros, "right-board")).doesNotContain("taken back");
    }

    private static List<String> wordsOn(StageRecording recording, long micros, String panel) {
        return pictureOf(recording, micros).panel(panel).orElseThrow().texts();
    }

    private static StagePicture pictureOf(StageRecording recording, long micros) {
        return RowScene.draw(
                new RowMoment(
                        recording, micros, false, StagePart.all(), Optional.empty(), StageWords.in(Locale.ENGLISH)),
                1080,
                312);
    }

    private static Spot puckIn(StagePicture picture, String panel, boolean ghost) {
        return picture.panel(panel).orElseThrow().shapes().stream()
                .filter(shape -> shape instanceof Shape.Disc disc
                        && disc.brush().ink() == Ink.INK
                        && disc.brush().isDashed() == ghost)
                .map(shape -> ((Shape.Disc) shape).centre())
                .findFirst()
                .orElseThrow();
    }

    private static List<Double> barsIn(Panel panel) {
        return panel.shapes().stream()
                .filter(shape -> shape instanceof Shape.Box box && box.brush().ink() == Ink.BAD)
                .map(shape -> ((Shape.Box) shape).area().width())
                .toList();
    }

    private static Panel panelOf(Board board) {
        return new BoardDrawing("board", ROOM, board).panel(Optional.empty());
    }

    private static Board boardOf(Thing... things) {
        List<Piece> pieces = Stream.of(things)
                .map(thing -> Piece.of(thing.is(RUNNER) ? Piece.Role.PLAYER : Piece.Role.EXTRA, thing))
                .toList();
        return new Board(FIELD, pieces, List.of());
    }
}
