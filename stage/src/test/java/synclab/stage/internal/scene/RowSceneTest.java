package synclab.stage.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.stage.internal.recording.RecordingFixture.builtIn;
import static synclab.stage.internal.recording.RecordingFixture.dropping;
import static synclab.stage.internal.recording.RecordingFixture.walk;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.recording.Journey;
import synclab.stage.internal.recording.RepairSteps;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;

class RowSceneTest {
    private static final StageWords ENGLISH = StageWords.in(Locale.ENGLISH);

    /** The room that a row has in a 1366 by 768 window: as one of two or alone, and the same on a projector. */
    private static final List<Area> ROOMS = List.of(
            new Area(0, 0, 1080, 310), new Area(0, 0, 1036, 593), new Area(0, 0, 800, 230), new Area(0, 0, 750, 432));

    /** Input 9 is sent at 450 ms, when the server applies input 7, P1's third step of 0.2. */
    @Test
    void keysFlyOneWayAndPositionsTheOther() {
        StageRecording run = walk(RowKind.STATESYNC);

        assertThat(placeOf("9", draw(run, 460_000))).isLessThan(placeOf("9", draw(run, 490_000)));
        assertThat(placeOf("after 7: 0.6, 1.0", draw(run, 460_000)))
                .isGreaterThan(placeOf("after 7: 0.6, 1.0", draw(run, 490_000)));
    }

    @Test
    void aLostPacketDiesOnTheWireAndTheFrozenMachineSaysSo() {
        StageRecording run = walk(RowKind.LOCKSTEP, dropping(1, 2, 250));

        assertThat(textsOf(draw(run, 290_000), "packets")).contains("7").doesNotContain("key 7 lost");
        StagePicture frozen = draw(run, 350_000);
        assertThat(textsOf(frozen, "packets")).contains("key 7 lost");
        assertThat(textsOf(frozen, "right-board")).contains("Frozen");
        assertThat(textsOf(frozen, "right-table")).contains("?", "Waiting for P1’s key");
        assertThat(textsOf(frozen, "left-board")).doesNotContain("Frozen");
        assertThat(frozen.spoken())
                .startsWith("P1’s machine")
                .contains("; Frozen;", "Keys at P2, by frame, Waiting for P1’s key");
    }

    /** At this moment a dot is half way along each lane, just where a key is. */
    @Test
    void aDotGivesWayToTheKeyThatItFliesWith() {
        assertThat(draw(builtIn("arena", RowKind.LOCKSTEP), 2_300_000)
                        .panel("packets")
                        .orElseThrow()
                        .shapes())
                .isNotEmpty()
                .doesNotHaveAnyElementsOfTypes(Shape.Disc.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-look", "hockey", "arena", "bandwidth-cap"})
    void noLabelOnTheWireCoversAnother(String name) {
        StageRecording run = builtIn(name, RowKind.STATESYNC, "ticks=120");
        int labels = 0;
        for (long micros = 0; micros < run.endMicros(); micros += 137_000) {
            RowMoment moment = new RowMoment(run, micros, true, StagePart.all(), Optional.empty(), ENGLISH);
            for (int width : List.of(360, 800, 1080)) {
                List<Area> taken = new ArrayList<>();
                for (Shape shape : RowScene.draw(moment, width, 310)
                        .panel("packets")
                        .orElseThrow()
                        .shapes()) {
                    if (shape instanceof Shape.Caption caption) {
                        Area words = areaOf(caption);
                        assertThat(taken).as("%s at %d", caption.text(), micros).noneMatch(words::overlaps);
                        taken.add(words);
                        labels++;
                    }
                }
            }
        }
        assertThat(labels).isPositive();
    }

    /** This is the room that a lesson has on a projector. */
    @Test
    void spareHeightGoesToTheBoardsAndNotToTheChart() {
        StageRecording run = builtIn("hockey", RowKind.STATESYNC, "ticks=20");
        Area room = new Area(0, 0, 1380, 870);
        RowMoment moment = new RowMoment(run, 500_000, true, StagePart.all(), Optional.empty(), ENGLISH);
        StagePicture picture = RowScene.draw(moment, room.width(), room.height());

        Area board = picture.panel("left-board").orElseThrow().area();
        Area chart = picture.panel("chart").orElseThrow().area();
        assertThat(board.width() * board.height()).isGreaterThan(chart.width() * chart.height());
        assertThat(clippedIn(picture, room)).isEmpty();
    }

    /** P1's first correction comes of predicting a walk into P2. */
    @Test
    void theRepairedPlayerIsDrawnInFront() {
        StageRecording run = builtIn("first-look", RowKind.STATESYNC, "ticks=40");
        RepairSteps repair = RepairSteps.of(
                run, run.events().next(0, StageEvent.Kind::isRepair).orElseThrow());

        assertThat(textsOf(new RepairScene(repair, 0, ENGLISH).draw(750, 490), "repair-board"))
                .containsExactly("2", "1");
    }

    @Test
    void aPacketLinksToItsKey() {
        StagePicture picture = draw(walk(RowKind.LOCKSTEP), 260_000);
        Panel packets = picture.panel("packets").orElseThrow();
        Spot label = captionOf("7", picture).anchor();

        // Frame 7 is that of input 5, with the usual input delay of 2.
        assertThat(picture.linkAt(packets.area().x() + label.x(), packets.area().y() + label.y()))
                .hasValueSatisfying(link ->
                        assertThat(List.of(link.player(), link.number())).containsExactly(1, 5));
    }

    @Test
    void aDesyncShowsTheOtherWorldTheGapAndTwoWinners() {
        StageRecording run = builtIn("two-winners", RowKind.LOCKSTEP);
        StagePicture end = draw(run, run.endMicros());

        assertThat(textsOf(end, "left-board")).contains("P1 wins");
        assertThat(textsOf(end, "right-board")).contains("P2 wins");
        assertThat(textsOf(end, "left-footer")).anyMatch(text -> text.endsWith("differs"));
        assertThat(textsOf(end, "parting")).anyMatch(text -> text.startsWith("They disagree on a player"));
        assertThat(end.panel("left-board").orElseThrow().shapes())
                .anyMatch(shape -> shape instanceof Shape.Box box && box.brush().isDashed());
    }

    @Test
    void withPredictionOffNothingIsCalledPredicted() {
        StageRecording run = walk(RowKind.STATESYNC, "statesync.prediction=false");

        assertThat(textsOf(draw(walk(RowKind.STATESYNC), 500_000), "chart")).contains("predicted");
        assertThat(textsOf(draw(run, 500_000), "chart")).doesNotContain("predicted");
        assertThat(new StageLabels(run, ENGLISH).motto()).doesNotContain("now");
    }

    /** Every built-in, in every row that can run it, at moments all through the run, with a journey and a repair. */
    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Scenarios#builtInNames")
    void everyLabelFitsInBothLanguages(String name) {
        Scenario whole = Scenarios.builtIn(name);
        Scenario scenario = whole.with(
                Settings.TICKS,
                Math.min(whole.get(Settings.TICKS), whole.players().size() > 8 ? 10 : 80));
        Set<String> clipped = new TreeSet<>();
        int turn = 0;
        for (RowKind kind : List.of(RowKind.LOCKSTEP, RowKind.ROLLBACK, RowKind.STATESYNC)) {
            StageRecording run =
                    new StageRecording(scenario, kind, scenario.players().size());
            run.advanceTo(8_000_000);
            for (int share = 0; share <= 8; share++) {
                long micros = run.endMicros() * share / 8;
                StageWords words = StageWords.in(turn++ % 2 == 0 ? Locale.ENGLISH : Locale.CHINESE);
                for (Area room : ROOMS) {
                    RowMoment moment = new RowMoment(run, micros, true, StagePart.all(), Optional.empty(), words);
                    clipped.addAll(clippedIn(RowScene.draw(moment, room.width(), room.height()), room));
                }
                clipped.addAll(clippedInSpotlight(run, micros, words));
            }
        }
        assertThat(clipped).isEmpty();
    }

    @Test
    void aLabelThatDoesNotFitIsNoticed() {
        Area tiny = new Area(0, 0, 620, 100);
        RowMoment moment =
                new RowMoment(walk(RowKind.LOCKSTEP), 500_000, true, StagePart.all(), Optional.empty(), ENGLISH);

        assertThat(clippedIn(RowScene.draw(moment, tiny.width(), tiny.height()), tiny))
                .isNotEmpty();
    }

    private static List<String> clippedInSpotlight(StageRecording run, long micros, StageWords words) {
        Area room = new Area(0, 0, 750, 490);
        List<String> clipped = new ArrayList<>();
        RowMoment following = new RowMoment(run, micros, true, StagePart.all(), Journey.next(run, micros), words);
        clipped.addAll(clippedIn(RowScene.draw(following, room.width(), room.height()), room));
        run.events()
                .next(micros, kind -> true)
                .ifPresent(event ->
                        assertThat(EventText.of(run, event, words).why()).isNotBlank());
        run.events()
                .next(micros, StageEvent.Kind::isRepair)
                .map(event -> RepairSteps.of(run, event))
                .ifPresent(repair -> {
                    for (int step = 0; step < repair.steps().size(); step++) {
                        RepairScene scene = new RepairScene(repair, step, words);
                        assertThat(scene.explanation()).doesNotContain("{");
                        clipped.addAll(clippedIn(scene.draw(room.width(), room.height()), room));
                    }
                });
        return clipped;
    }

    /** Panels outside the picture, and words that would be squeezed by more than a tenth or cut off by their panel. */
    static List<String> clippedIn(StagePicture picture, Area room) {
        List<String> clipped = new ArrayList<>();
        for (Panel panel : picture.panels()) {
            if (panel.area().right() > room.width() || panel.area().bottom() > room.height()) {
                clipped.add(panel.name());
            }
            for (Shape shape : panel.shapes()) {
                // A close-up rightly cuts off the number of a player who is outside it.
                if (shape instanceof Shape.Caption caption
                        && !(panel.name().endsWith("board") && caption.text().matches("\\d+"))) {
                    boolean squeezed = caption.lettering().widthOf(caption.text()) > 1.1 * caption.room();
                    double reach = caption.lettering().size() / 2;
                    if (squeezed
                            || caption.anchor().y() < reach
                            || caption.anchor().y() + reach > panel.area().height()) {
                        clipped.add(room.width() + " " + panel.name() + ": " + caption.text());
                    }
                }
            }
        }
        return clipped;
    }

    private static Area areaOf(Shape.Caption caption) {
        double width = caption.lettering().widthOf(caption.text());
        double toCentre = switch (caption.align()) {
            case LEFT -> width / 2;
            case CENTRE -> 0;
            case RIGHT -> -width / 2;
        };
        return Area.around(
                caption.anchor().plus(toCentre, 0), width, caption.lettering().size());
    }

    private static StagePicture draw(StageRecording run, long micros) {
        return RowScene.draw(new RowMoment(run, micros, true, StagePart.all(), Optional.empty(), ENGLISH), 1080, 310);
    }

    private static List<String> textsOf(StagePicture picture, String panel) {
        return picture.panel(panel).orElseThrow().texts();
    }

    private static double placeOf(String label, StagePicture picture) {
        return captionOf(label, picture).anchor().x();
    }

    /** The first packet with this label. P1's are drawn before P2's of the same tick. */
    private static Shape.Caption captionOf(String label, StagePicture picture) {
        return picture.panel("packets").orElseThrow().shapes().stream()
                .filter(shape ->
                        shape instanceof Shape.Caption caption && caption.text().equals(label))
                .map(Shape.Caption.class::cast)
                .findFirst()
                .orElseThrow();
    }
}
