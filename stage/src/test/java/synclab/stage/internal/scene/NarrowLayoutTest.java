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
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.StagePicture;
import synclab.stage.internal.recording.Journey;
import synclab.stage.internal.recording.RecordingFixture;
import synclab.stage.internal.recording.RepairSteps;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.tour.Tour;
import synclab.stage.internal.words.StageWords;

class NarrowLayoutTest {
    private static final StageWords ENGLISH = StageWords.in(Locale.ENGLISH);
    private static final int PHONE = 360;

    /** Between them these have a freeze, repairs, a desync and both wide fields. */
    @ParameterizedTest
    @ValueSource(strings = {"first-look", "two-winners", "hockey", "arena"})
    void everythingFitsAPhoneInBothLanguages(String name) {
        Set<String> faults = new TreeSet<>();
        for (RowKind kind : List.of(RowKind.LOCKSTEP, RowKind.ROLLBACK, RowKind.STATESYNC)) {
            faults.addAll(faultsOf(builtIn(name, kind, "ticks=120")));
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void soDoTheToursFirstRowsAndALostKey() {
        assertThat(faultsOf(walk(RowKind.NAIVE))).isEmpty();
        assertThat(faultsOf(walk(RowKind.LOCKSTEP, dropping(1, 2, 250)))).isEmpty();
        StageRecording alone =
                RecordingFixture.finished(new Tour().step(1).scenario().with(Settings.TICKS, 20), RowKind.ALONE);
        StagePicture.Source lone = RowScene.of(momentOf(alone, 500_000, ENGLISH));
        assertThat(faultsIn(lone, PHONE)).isEmpty();
        assertThat(faultsIn(StagePicture.Source.of(lone, sideways -> 260), 740)).isEmpty();
    }

    @Test
    void aShortPictureLeavesOutTheTablesAndThenTheWire() {
        StagePicture.Source row = RowScene.of(momentOf(walk(RowKind.LOCKSTEP), 500_000, ENGLISH));

        assertThat(namesIn(row.draw(PHONE, row.heightAt(PHONE)))).contains("right-board", "wire", "left-table");
        assertThat(namesIn(row.draw(PHONE, 300)))
                .contains("right-board", "wire")
                .doesNotContain("left-table");
        assertThat(namesIn(row.draw(PHONE, 200))).contains("right-board").doesNotContain("wire", "left-table");
    }

    @Test
    void aDesyncDoesNotChangeTheHeight() {
        StageRecording run = builtIn("two-winners", RowKind.LOCKSTEP);
        StagePicture.Source parted = RowScene.of(momentOf(run, run.endMicros(), ENGLISH));
        double atStart = RowScene.of(momentOf(run, 0, ENGLISH)).heightAt(PHONE);

        assertThat(parted.heightAt(PHONE)).isEqualTo(atStart);
        assertThat(namesIn(parted.draw(PHONE, atStart))).contains("parting");
    }

    @Test
    void linesBreakAtSpacesAndBeforeChineseButNotBeforeItsPunctuation() {
        Lettering lettering = Lettering.plain(10, Ink.INK);

        assertThat(lettering.linesOf("aaa bbb ccc", lettering.widthOf("aaa bbb")))
                .containsExactly("aaa bbb", "ccc");
        assertThat(lettering.linesOf("按键到达，重发", 40)).containsExactly("按键到", "达，重发");
    }

    private static Set<String> faultsOf(StageRecording run) {
        Set<String> faults = new TreeSet<>();
        for (StageWords words : List.of(ENGLISH, StageWords.in(Locale.CHINESE))) {
            for (int share = 0; share <= 4; share++) {
                long micros = run.endMicros() * share / 4;
                List<StagePicture.Source> pictures =
                        new ArrayList<>(List.of(RowScene.of(momentOf(run, micros, words))));
                if (run.kind() != RowKind.NAIVE) {
                    pictures.add(RowScene.of(
                            new RowMoment(run, micros, true, StagePart.all(), Journey.next(run, micros), words)));
                }
                run.events()
                        .next(micros, StageEvent.Kind::isRepair)
                        .map(event -> RepairSteps.of(run, event))
                        .ifPresent(repair -> {
                            for (int step = 0; step < repair.steps().size(); step++) {
                                pictures.add(new RepairScene(repair, step, words));
                            }
                        });
                for (int width : List.of(PHONE, 412, 599, 768)) {
                    pictures.forEach(picture -> faults.addAll(faultsIn(picture, width)));
                }
            }
        }
        return faults;
    }

    /** What is clipped, overlaps or is too small to read, at the height that the picture asks for. */
    private static List<String> faultsIn(StagePicture.Source source, int width) {
        Area room = new Area(0, 0, width, Math.ceil(source.heightAt(width)));
        StagePicture picture = source.draw(room.width(), room.height());
        List<String> faults = new ArrayList<>(RowSceneTest.clippedIn(picture, room));
        // The packets and their note lie over the wire on purpose.
        List<Panel> apart = picture.panels().stream()
                .filter(panel -> !panel.shapes().isEmpty()
                        && !List.of("packets", "wire-note").contains(panel.name()))
                .toList();
        for (Panel panel : apart) {
            apart.stream()
                    .filter(other ->
                            !other.name().equals(panel.name()) && panel.area().overlaps(other.area()))
                    .forEach(other -> faults.add(width + " " + panel.name() + " is over " + other.name()));
        }
        for (Panel panel : picture.panels()) {
            for (Shape shape : panel.shapes()) {
                if (NarrowLayout.suits(width)
                        && shape instanceof Shape.Caption caption
                        && caption.text().length() > 1
                        && caption.lettering().size() < 11) {
                    faults.add("small: " + caption.text());
                }
            }
        }
        return faults;
    }

    private static RowMoment momentOf(StageRecording run, long micros, StageWords words) {
        return new RowMoment(run, micros, true, StagePart.all(), Optional.empty(), words);
    }

    private static List<String> namesIn(StagePicture picture) {
        return picture.panels().stream().map(Panel::name).toList();
    }
}
