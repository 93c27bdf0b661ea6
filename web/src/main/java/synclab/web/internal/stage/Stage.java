package synclab.web.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.keys.KeyRecorder;
import synclab.stage.internal.links.BrowserLimits;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.viewing.CloseUp;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.RowStory;
import synclab.stage.internal.viewing.StageFocus;
import synclab.web.internal.controls.DirectionPad;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Scrolling;
import synclab.web.internal.dom.Theme;
import synclab.web.internal.screen.Site;

/** The rows and the playback bar, for whichever screen is in charge: the sliders, the tour or a lesson. */
public final class Stage {
    /** How much of a frame goes into reaching the playhead, or into the rest of the run while nothing moves. */
    private static final double HURRIED_MILLIS = 14;

    /** How much goes into the rest of the run while the picture moves. */
    private static final double SPARE_MILLIS = 3;

    /** While a run is being recorded, the playhead may go this far beyond it. Otherwise it would take that for the end. */
    private static final long LEAD_MICROS = 200_000;

    /** A link's moment that is further off than this takes long enough to reach that the wait is explained. */
    private static final long FAR_MICROS = 30_000_000;

    final Site site;
    final CloseUp closeUp;

    private final Playhead playhead = new Playhead() {
        @Override
        protected void changed() {
            noteMove();
        }
    };
    private final HTMLElement rowList = Html.of("div", "rows");
    private final HTMLElement barButtons = Html.of("div", "buttons");
    private final HTMLElement element;
    private final List<Row> rows = new ArrayList<>();
    private final CloseUpView closeUpView;
    private final PlaybackControls controls;
    private final RunNotices notices;
    private final Optional<BiConsumer<Integer, Engine>> onEngine;
    private Runnable onMoment = () -> {};
    private Consumer<StageEvent> onEventChosen = event -> {};
    private StageFocus focus = StageFocus.whole(List.of());
    private @Nullable Scenario scenario;
    private @Nullable SlicedRun sliced;
    private KeyRecorder keys = new KeyRecorder(ControlScheme.GRID);
    private int subject = 1;

    /** Whether the rows have been given the newest run. They keep the one before until this one reaches the playhead. */
    private boolean isShown;

    private boolean isReported;

    private boolean mustDraw;
    private long drawnMicros;
    private boolean drawnPlaying;
    private int drawnLook;

    /** {@code onEngine} is given a row and the engine chosen for it. It is empty if a guide decides the rows. */
    public Stage(Site site, Optional<BiConsumer<Integer, Engine>> onEngine) {
        this.site = site;
        this.onEngine = onEngine;
        closeUp = new CloseUp(playhead, this::showCloseUp);
        closeUpView = new CloseUpView(site, closeUp);
        notices = new RunNotices(site);
        controls = new PlaybackControls(site, playhead);
        HTMLElement bar = Html.of("div", "stage-bar", controls.element(), barButtons);
        element = Html.of(
                "div", onEngine.isPresent() ? "stage free" : "stage guided", rowList, closeUpView.element(), bar);
        Html.with(element, "id", "stage");
    }

    public HTMLElement element() {
        return element;
    }

    public Playhead playhead() {
        return playhead;
    }

    public CloseUp closeUp() {
        return closeUp;
    }

    /** Puts buttons at the end of the playback bar. */
    public void addButtons(HTMLElement... buttons) {
        Html.add(barButtons, buttons);
    }

    /** Scrolls a small screen so that the pictures are in view, for a control whose effect the user is to watch. */
    public void reveal() {
        if (closeUp.isOpen()) {
            Scrolling.show(closeUpView.element(), closeUpView.element());
        } else if (onEngine.isPresent()) {
            // With no guide, the user has scrolled to the row that they care about.
            Scrolling.showNearest(rows.stream().map(Row::pictureElement).toList());
        } else if (!rows.isEmpty()) {
            Scrolling.show(
                    rows.get(0).pictureElement(), rows.get(rows.size() - 1).pictureElement());
        }
    }

    /** Runs the action each time that a moment of the newest run has been drawn, and when that run is complete. */
    public void onMoment(Runnable action) {
        onMoment = action;
    }

    public void onEventChosen(Consumer<StageEvent> handler) {
        onEventChosen = handler;
    }

    /** The newest run, once it is on screen. */
    public Optional<StageRun> run() {
        return isShown ? Optional.of(requireNonNull(sliced).run()) : Optional.empty();
    }

    /** Starts on another run, and keeps the playhead. {@code subject} is the player whose machine is of most interest. */
    public void show(Scenario next, StageFocus nextFocus, int nextSubject) {
        scenario = next;
        focus = nextFocus;
        subject = nextSubject;
        // A drag changes the scenario several times in a frame, so the run is set up in the next frame.
        sliced = null;
        isShown = false;
        isReported = false;
        notices.clear();
        Html.setShown(controls.element(), !focus.isSteered());
        Html.with(element, "aria-busy", "true");
        if (focus.isSteered()) {
            keys = new KeyRecorder(ControlScheme.of(next));
            playhead.seek(0);
            playhead.play();
        }
    }

    /** Goes to the link's moment and speed. With no moment it plays, unless the user has asked for less motion. */
    public void start(Link link, int usualSpeed) {
        playhead.setSpeed(link.speed().orElse(usualSpeed));
        if (!focus.isSteered()) {
            playhead.waitAt(link.atMicros().orElse(0L));
            if (link.atMicros().isEmpty() && !Browser.wantsLessMotion()) {
                playhead.play();
            }
        } else if (Browser.wantsLessMotion()) {
            // The first key starts it.
            playhead.pause();
        }
    }

    /** Presses or lets go of one of {@link Buttons}, from just after the playhead. */
    public void steer(int button, boolean isDown) {
        long millis = playhead.nowMicros() / 1000 + 1;
        if (isDown) {
            keys.press(button, millis);
            if (button != Buttons.NONE) {
                playhead.play();
            }
        } else {
            keys.release(button, millis);
        }
    }

    public void frame(long elapsedMicros) {
        SlicedRun current = sliced == null ? begin() : sliced;
        if (current == null) {
            controls.refresh();
            return;
        }
        if (isShown && current.reaches(playhead.nowMicros())) {
            playhead.advance(elapsedMicros);
        }
        if (focus.isSteered()) {
            current.run().rows().forEach(row -> row.simulation().steer(keys.keys()));
        }
        current.record(playhead.nowMicros(), HURRIED_MILLIS);
        if (current.reaches(playhead.nowMicros())) {
            if (!isShown) {
                showRows(current.run());
            } else if (!focus.isSteered()) {
                current.record(Long.MAX_VALUE, playhead.isPlaying() ? SPARE_MILLIS : HURRIED_MILLIS);
            }
            followRecording(current);
            draw();
        } else if (rows.isEmpty() && playhead.nowMicros() > FAR_MICROS) {
            String progress = site.words()
                    .get(
                            "page.reaching",
                            playhead.nowMicros() / 1_000_000,
                            current.run().endMicros() / 1_000_000);
            Html.fill(rowList, List.of(Html.text("p", "reading", progress)));
        }
        controls.refresh();
    }

    public boolean press(KeyboardEvent key) {
        if (focus.isSteered()) {
            steer(DirectionPad.directionOf(key), true);
            return DirectionPad.directionOf(key) != Buttons.NONE;
        }
        return closeUpView.press(key) || controls.press(key);
    }

    public void release(KeyboardEvent key) {
        steer(DirectionPad.directionOf(key), false);
    }

    public void releaseAll() {
        steer(Chords.BUTTONS, false);
    }

    /** Pauses at one of the top row's events, and explains it. The run must be on screen. */
    public void choose(StageEvent event) {
        choose(rows.get(0).story(), event);
    }

    void choose(RowStory story, StageEvent event) {
        story.choose(event, playhead);
        mustDraw = true;
        onEventChosen.accept(event);
    }

    /** Whether the run stands at its start only because the user has asked for less motion. */
    boolean awaitsStart() {
        return !playhead.isPlaying() && playhead.nowMicros() == 0 && !focus.isSteered() && Browser.wantsLessMotion();
    }

    /** Plays, and leaves the focus on the button that pauses. */
    void playOnRequest() {
        playhead.play();
        controls.focusPlay();
    }

    /** Following a key may need the rest of the run, which must not be recorded all at once. */
    boolean isRecorded() {
        return run().filter(StageRun::isComplete).isPresent();
    }

    /** Whether the run on screen will be recorded no further, perhaps because it was given up. */
    boolean isOver() {
        return isShown && requireNonNull(sliced).isOver();
    }

    private void noteMove() {
        mustDraw |= playhead.nowMicros() != drawnMicros || playhead.isPlaying() != drawnPlaying;
    }

    private @Nullable SlicedRun begin() {
        Scenario next = scenario;
        scenario = null;
        if (next != null) {
            Optional<String> tooLarge = BrowserLimits.refusalOf(next, site.words());
            try {
                sliced = tooLarge.isEmpty() ? new SlicedRun(next, focus.rows(), subject) : null;
            } catch (BadInput forOneEngine) {
                refuse(Refusals.explain(forOneEngine));
            }
            tooLarge.ifPresent(reason -> refuse(site.words().get("page.tooLarge", reason)));
        }
        return sliced;
    }

    /** Leaves the stage empty. Its screen keeps the controls that can mend the scenario, or save it. */
    private void refuse(String reason) {
        closeUp.close();
        rows.clear();
        Html.fill(rowList, List.of());
        playhead.pause();
        Html.with(element, "aria-busy", "false");
        notices.showError(reason);
    }

    private void showRows(StageRun run) {
        if (rows.size() != run.rows().size()) {
            rows.clear();
            for (int index = 0; index < run.rows().size(); index++) {
                rows.add(new Row(this, index, onEngine));
            }
            Html.fill(rowList, rows.stream().map(Row::element).toList());
        }
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).show(new RowStory(run.rows().get(index), focus));
        }
        isShown = true;
        mustDraw = true;
    }

    private void followRecording(SlicedRun current) {
        StageRun run = current.run();
        if (focus.isSteered()) {
            playhead.setRun(0, run.tick(), true);
            Html.with(element, "aria-busy", "false");
            if (current.isOver()) {
                show(run.rows().get(0).scenario(), focus, subject);
            }
        } else if (!current.isOver()) {
            playhead.follow(run);
            if (playhead.isPlaying()) {
                playhead.setRun(Math.max(playhead.endMicros(), playhead.nowMicros() + LEAD_MICROS), run.tick(), false);
            }
        } else if (!isReported) {
            isReported = true;
            mustDraw = true;
            playhead.setRun(run.endMicros(), run.tick(), false);
            Html.with(element, "aria-busy", "false");
            notices.report(current);
            updateCloseUp(run);
        }
    }

    /** A close-up of an earlier run moves to this one, or closes. One that was opened on this run stays as it is. */
    private void updateCloseUp(StageRun run) {
        if (closeUp.isOpen() && !run.rows().contains(closeUp.recording())) {
            if (run.isComplete()) {
                closeUp.moveTo(run);
            } else {
                closeUp.close();
            }
        }
    }

    private void showCloseUp() {
        mustDraw = true;
        closeUpView.refresh(rowList);
    }

    /** Draws only after something has changed, so that a paused page costs a battery nothing. */
    private void draw() {
        int look = Objects.hash(
                element.getClientWidth(),
                rowList.getClientHeight(),
                closeUpView.element().getClientHeight(),
                Theme.isDark());
        if (!isShown || (!mustDraw && look == drawnLook)) {
            return;
        }
        closeUp.stopAtEnd();
        mustDraw = false;
        drawnLook = look;
        drawnMicros = playhead.nowMicros();
        drawnPlaying = playhead.isPlaying();
        if (closeUp.isOpen()) {
            closeUpView.draw(focus.parts(), playhead);
        } else {
            rows.forEach(Row::draw);
        }
        onMoment.run();
    }
}
