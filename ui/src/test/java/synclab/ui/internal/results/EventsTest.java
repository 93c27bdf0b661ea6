package synclab.ui.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Scenarios;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.columns.ChipStrip;
import synclab.ui.internal.lens.Lenses;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.window.DashboardFixture;

class EventsTest extends DashboardFixture {
    @Test
    void playersWhoStartOverlappingGetANote() {
        open(Scenarios.parse(
                "test",
                "ticks = 5\nworld.collisions = true\nplayer = [{start = [1, 1]}, {start = [1, 1]}]",
                List.of()));

        assertThat(isShown("banner")).isTrue();
        assertThat(text("banner")).startsWith("Players 1 and 2 start overlapping");
    }

    @Test
    void aCorrectionExplainsItselfWithItsOwnNumbers() {
        open("rubber-band", "lockstep.input_delay=3");

        click(lines("events", "P1 corrected by 0.03").get(3));

        // Input 4 is given at 400 ms, and its answer takes a round trip of 600 ms.
        assertThat(nowMillis()).isEqualTo(1000);
        assertThat(text("explanation"))
                .isEqualTo(
                        "The server put input 4 at 0.28; you predicted 0.31. That prediction error is 0.03."
                                + " Replayed 5 inputs and moved back 0.03: that is the correction.\nWhy: The speeds differ: a key moves P1 by 0.07 cells on the server, but by 0.10 on its own machine.");
    }

    @Test
    void aCorrectionThatIsLargerThanItsErrorNamesBoth() {
        open("first-look");
        chooseEvent("P1 corrected by 0.60");
        assertThat(text("explanation")).contains("prediction error is 0.20", "0.60: that is the correction");
    }

    @Test
    void aStallNamesWhoIsWaitingForWhom() {
        open("outage");

        chooseEvent("P1 stalls for 40 ticks");

        assertThat(text("explanation")).contains("from P2", "40 ticks (2,000 ms)");
        assertThat(text("lockstep-peer0-status")).contains("Waits for P2");
    }

    @Test
    void aDesyncMarksItsFrameWithMoreThanColour() {
        open("desync");

        chooseEvent("P1 finds a desync");

        assertThat(text("explanation")).contains("frame 40");
        assertThat(chips("lockstep-peer0-hashes"))
                .extracting(ChipStrip.Chip::top)
                .contains("39✓", "40✗");
    }

    @Test
    void theOpeningSceneStallsAndCorrectsWithinTwoSecondsAtMatchedSpeeds() {
        open(Scenarios.defaultName());
        ListView<?> events = (ListView<?>) node("events");

        assertThat(text("world-speed_percent-value")).isEqualTo("none");
        assertThat(events.getItems().stream().map(Incident.class::cast).filter(event -> event.micros() < 2_000_000))
                .extracting(Incident::kind)
                .containsOnly(Incident.Kind.STALL, Incident.Kind.CORRECTION);
    }

    @Test
    void withManyPlayersAnyOfThemCanBeWatched() {
        open("acceptance-200ms", "bots=8", "ticks=40");

        pick("lockstep-peer2-picker", "Peer 5");
        pick("client-picker", "Client 3");

        assertThat(grid("lockstep-peer2").owner()).isEqualTo(5);
        assertThat(grid("client").owner()).isEqualTo(3);
    }

    @Test
    void theFilterListsOneKind() {
        open("first-look");
        ListView<?> events = (ListView<?>) node("events");

        choose("filter", "correction");

        assertThat(events.getItems()).hasSize((int) number("score-statesync-corrections"));
    }

    @Test
    void anEventOfAPlayerWhoIsNotWatchedBringsItsScreenAndItsLens() {
        open("acceptance-200ms", "bots=5", "ticks=40", "player.5.leave_ms=1000");
        choose("lockstep-lens", "stalls");
        choose("filter", "leave");

        chooseEvent("P5 leaves");

        // The input at 1,000 ms is the twentieth, and the input delay is six.
        assertThat(text("explanation")).contains("input 20", "frame 26");
        assertThat(grid("lockstep-peer2").owner()).isEqualTo(5);
        assertThat(marks("lockstep-peer2", GridMark.Veil.class)).containsExactly(new GridMark.Veil("has left"));
        assertThat(text("lockstep-lens")).isEqualTo("Joins and leaves");
    }

    @Test
    void stallsAreListedByDefaultAndChoosingOneKeepsTheViewOfItsCause() {
        open("tcp-hitch");
        ListView<?> events = (ListView<?>) node("events");
        assertThat(text("filter")).startsWith("For these views");
        Incident stall = events.getItems().stream()
                .map(Incident.class::cast)
                .filter(event -> event.kind() == Incident.Kind.STALL)
                .findFirst()
                .orElseThrow();
        chooseEvent(stall.summary());
        assertThat(text("lockstep-lens")).isEqualTo("Head-of-line");
    }

    @Test
    void theUsualViewsListStallsCorrectionsAndDesyncs() {
        open("first-look", "world.speed_percent=90");
        assertThat(((ListView<?>) node("events")).getItems().stream().map(Incident.class::cast))
                .extracting(Incident::kind)
                .contains(Incident.Kind.STALL, Incident.Kind.CORRECTION, Incident.Kind.DESYNC);
    }

    @Test
    void theStallsBesideAScenarioDoNotBuryWhatItIsAbout() {
        open("rollback");
        assertThat(text("filter")).isEqualTo("For Rollback (16)");
        choose("filter", "lenses");
        assertThat(((Incident) ((ListView<?>) node("events")).getItems().get(0)).kind())
                .isEqualTo(Incident.Kind.STALL);
    }

    @Test
    void everyKindOfEventBelongsToAView() {
        assertThat(Lenses.ALL.stream().flatMap(lens -> lens.kinds().stream()))
                .containsAll(EnumSet.complementOf(EnumSet.of(Incident.Kind.NAMED)));
    }
}
