package synclab.ui.internal.play;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.Simulation;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.keys.SteeringKey;
import synclab.stage.internal.links.LinkedRound;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.play.Debrief;
import synclab.stage.internal.play.Mishap;
import synclab.stage.internal.play.PlayScene;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundGame;
import synclab.stage.internal.play.RoundKeys;
import synclab.stage.internal.play.RoundSetup;
import synclab.stage.internal.play.RoundWords;
import synclab.stage.internal.viewing.WatchList;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.FocusOrigin;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.PointerButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.kit.WindowScreen;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.painter.PictureView;
import synclab.ui.internal.recordedlink.RecordedLinkBar;
import synclab.ui.internal.scenarios.ScenarioBar;
import synclab.ui.internal.scenarios.ScenarioFiles;

/** The screen on which a round is played. It passes the keys and the time to a {@link Round}, and shows that. */
public final class PlayScreen implements WindowScreen {
    /** Opens a moment of a played round on the stage. */
    @FunctionalInterface
    public interface Replayer {
        void open(ScenarioLibrary.NamedScenario round, Mishap moment);
    }

    private final ScenarioModel scenarios;
    private final RoundModel model;
    private final Playback playback;
    private final ScenarioFiles files;
    private final Banner banner;
    private final Replayer replayer;
    private final StageWords words = StageWords.in(Messages.locale());
    private final LatestRequest<Simulation> trials = new LatestRequest<>("trial");
    private final PictureView picture = new PictureView();
    private final PointerButtons pointer = new PointerButtons(picture, new FirstPlayer());
    private final RoundKeys keys = new RoundKeys(this::round, this::start);
    private final Label goal = Widgets.styled(new Label(), Styles.TEXT_MUTED);
    private final GameButtons games;
    private final RoundControls controls;
    private final RecordedLinkBar recordedLinks;
    private final BorderPane body = Widgets.styled(new BorderPane(), "round");
    private final HBox bar = Widgets.styled(new HBox(), "bar", "top");
    private final AnimationTimer clock = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            long elapsed = lastNanos == 0 ? 0 : (nanos - lastNanos) / 1000;
            lastNanos = nanos;
            advance(Math.min(elapsed, Round.LONGEST_FRAME_MICROS));
        }
    };
    private long lastNanos;

    /** Whether the other screens' playhead was running when this screen paused it. */
    private boolean pausedPlayback;

    private boolean isShown;

    /** The buttons go at the right end of the bar. A real game can be hosted with the scenario of {@code scenarios}. */
    public PlayScreen(
            ScenarioModel scenarios,
            Playback playback,
            ScenarioFiles files,
            Banner banner,
            Replayer replayer,
            List<Node> buttons) {
        this.scenarios = scenarios;
        this.model = new RoundModel(scenarios.library());
        this.playback = playback;
        this.files = files;
        this.banner = banner;
        this.replayer = replayer;
        games = new GameButtons(
                model,
                game -> prepare(game, round().setup().mode(), round().setup().opponent()));
        controls = new RoundControls(
                model,
                (mode, opponent) -> prepare(round().setup().game(), mode, opponent),
                this::startOrStop,
                Widgets.button("recorded.use", () -> {
                    stop();
                    files.chooseRecording();
                }),
                List.of(
                        realGameButton(
                                "play.host",
                                window -> RealGameWindow.host(
                                        window,
                                        scenarios.scenario(),
                                        round().setup().game().title())),
                        realGameButton("play.join", window -> RealGameWindow.join(window, scenarios.scenario()))));
        picture.setId("play-picture");
        picture.setFocusTraversable(true);
        picture.setOnMousePressed(event -> picture.requestFocus());
        body.setLeft(controls);
        body.setCenter(Widgets.styled(new StackPane(picture), "boards"));
        recordedLinks = new RecordedLinkBar("play-recorded", files::removeRecording);
        body.setBottom(recordedLinks);
        Runnable followIfShown = () -> {
            if (isShown) {
                follow(scenarios.scenario());
            }
        };
        scenarios.current().addListener((property, old, entry) -> followIfShown.run());
        scenarios.onOwnGame(followIfShown);
        body.setMinSize(0, 0);
        goal.setId("play-goal");
        goal.setMaxWidth(Double.MAX_VALUE);
        bar.getChildren().addAll(ScenarioBar.brand(), games, Widgets.growing(goal));
        bar.getChildren().addAll(buttons);
    }

    public Round round() {
        return model.round();
    }

    /** Carries on from the screen of the view that this one replaces. */
    public void takeOver(PlayScreen earlier) {
        model.takeOver(earlier.model);
    }

    /** Sets a round up as a link has it. */
    public void open(LinkedRound linked) {
        stop();
        model.network.replace(linked.network());
        prepare(linked.game(), linked.mode(), RoundSetup.Opponent.BOT);
    }

    /** The choices that are on screen. */
    public LinkedRound choices() {
        return new LinkedRound(round().setup().game(), round().setup().mode(), model.network.scenario());
    }

    /** Lets this much time pass. */
    public void advance(long micros) {
        Round.Phase before = round().phase();
        pointer.follow();
        round().advance(micros);
        if (round().phase() == before) {
            draw();
        } else {
            showPhase();
        }
    }

    /** Ends a round that is under way, and keeps what was played. */
    public void stop() {
        if (round().isUnderWay()) {
            round().stop();
            showPhase();
        }
    }

    @Override
    public Node bar() {
        return bar;
    }

    @Override
    public Node body() {
        return body;
    }

    @Override
    public void enter() {
        pausedPlayback = playback.playing().get();
        playback.pause();
        isShown = true;
        follow(scenarios.scenario());
        showPhase();
    }

    @Override
    public void leave() {
        isShown = false;
        trials.cancel();
        stop();
        if (pausedPlayback) {
            playback.play();
        }
    }

    @Override
    public boolean isBusy() {
        return false;
    }

    @Override
    public Optional<Runnable> actionFor(KeyEvent event, FocusOrigin focus) {
        KeyCode key = event.getCode();
        if (key == KeyCode.ESCAPE && round().isUnderWay()) {
            return Optional.of(this::stop);
        }
        // A control that was reached with Tab keeps its keys. One that was clicked does not, so that a slider can be
        // dragged in mid-round.
        if (focus.isKeyboard() && event.getTarget() instanceof Control) {
            return Optional.empty();
        }
        return SteeringKey.named(key.name()).map(steering -> () -> keys.press(steering, System.nanoTime()));
    }

    /** A round would go on behind a file dialog, so these keys end it first. */
    @Override
    public Optional<Runnable> shortcutFor(KeyEvent event) {
        return switch (event.getCode()) {
            case S -> Optional.of(() -> save(event.isShiftDown()));
            case O ->
                Optional.of(() -> {
                    stop();
                    files.open();
                });
            default -> Optional.empty();
        };
    }

    @Override
    public void release(KeyCode key) {
        SteeringKey.named(key.name()).ifPresent(keys::release);
    }

    private void save(boolean asReplay) {
        stop();
        if (model.entry().isEmpty()) {
            banner.showNote(Messages.get("play.nothingToSave"));
        } else if (asReplay) {
            files.saveReplay(round().scenario(), List.of(round().setup().engine()));
        } else {
            files.save(round().scenario());
        }
    }

    private void prepare(RoundGame game, RoundSetup.Mode mode, RoundSetup.Opponent opponent) {
        unlessRefused(() -> model.prepare(game, mode, opponent));
        showPhase();
    }

    /** Rounds follow the game and the recordings of the open scenario. A round cannot change over, so a new one is set up. */
    private void follow(Scenario open) {
        unlessRefused(() -> {
            Optional<RoundGame> opened = model.noteGameOf(open);
            Optional<RoundGame> reloaded = scenarios.ownGame().flatMap(model::noteCodeOf);
            Optional<RoundGame> game = opened.or(() -> reloaded);
            game.filter(next -> next.title() == RoundGame.Title.OWN).ifPresent(this::receiveOwnGame);
            if (game.isPresent() || model.hasOtherRecordingsThan(open)) {
                stop();
                model.followRecordingsOf(open);
                RoundSetup setup = round().setup();
                model.prepare(game.orElse(setup.game()), setup.mode(), setup.opponent());
            }
        });
        showPhase();
    }

    /** This screen runs no code until a round starts, so new code gets a trial, off the JavaFX thread. */
    private void receiveOwnGame(RoundGame game) {
        if (round().isUnderWay()) {
            banner.showNote(Messages.get("ownGame.reloaded.round"));
        }
        trials.ask(
                cancelled -> {
                    Simulation trial = game.trial();
                    trial.finish();
                    return trial;
                },
                trial -> trial.failure()
                        .ifPresent(fault -> banner.showError(Messages.get(
                                "ownGame.trial", Units.seconds(trial.nowMicros()), Refusals.explain(fault)))),
                scenarios::showFailure);
    }

    /** A user's game may have no room for two, or fail as it starts. */
    private void unlessRefused(Runnable setUp) {
        try {
            setUp.run();
        } catch (BadInput | GameFault refusal) {
            banner.showError(Messages.get("play.refused", Refusals.explain(refusal)));
        }
    }

    private void startOrStop() {
        if (round().isUnderWay()) {
            stop();
        } else {
            start();
        }
    }

    private void start() {
        banner.hide();
        if (round().phase() != Round.Phase.READY) {
            RoundSetup setup = round().setup();
            prepare(setup.game(), setup.mode(), setup.opponent());
        }
        round().start();
        picture.requestFocus();
        lastNanos = 0;
        clock.start();
        showPhase();
    }

    private void showPhase() {
        if (!round().isUnderWay()) {
            clock.stop();
        }
        goal.setText(RoundWords.goalOf(round().setup().game()));
        picture.setCursor(PlayScene.of(round(), words).takesPointer() ? Cursor.CROSSHAIR : null);
        games.refresh();
        controls.refresh();
        recordedLinks.show(model.network.scenario());
        body.setRight(sidePanel());
        draw();
    }

    private void draw() {
        recordedLinks.showMoment(round().nowMicros(), 1000L * Round.MILLIS);
        picture.show(PlayScene.of(round(), words)::pictureIn);
    }

    private @Nullable Node sidePanel() {
        if (round().phase() == Round.Phase.GUESSING) {
            return scrolling(question());
        }
        return model.entry().map(entry -> scrolling(debrief(entry))).orElse(null);
    }

    private Node debrief(ScenarioLibrary.NamedScenario entry) {
        Debrief debrief = Debrief.of(round(), words);
        DebriefView view = new DebriefView(debrief);
        if (round().fault().isEmpty()) {
            view.offer(debrief.moments(), moment -> replayer.open(entry, moment));
        }
        view.getChildren().add(Widgets.hint(Messages.get("play.kept.hint", entry.label())));
        return view;
    }

    private Node question() {
        VBox question = Widgets.styled(new VBox(), "debrief");
        question.getChildren().add(Widgets.styled(Widgets.prose(Messages.get("play.question")), "verdict"));
        for (Engine engine : WatchList.ENGINES) {
            Button answer = new Button(Messages.nameOf(engine));
            answer.setId("play-guess-" + engine.key());
            answer.setMaxWidth(Double.MAX_VALUE);
            answer.setOnAction(event -> {
                round().guess(engine);
                picture.requestFocus();
                showPhase();
            });
            question.getChildren()
                    .add(new VBox(2, answer, Widgets.hint(Messages.get("engine." + engine.key() + ".motto"))));
        }
        return question;
    }

    private static Node scrolling(Node content) {
        return Widgets.styled(Pages.scrolling(content), "side", "round-debrief");
    }

    /** A real game needs the keys and the processor to itself. */
    private Button realGameButton(String key, Consumer<Window> open) {
        return Widgets.button(key, () -> {
            stop();
            open.accept(body.getScene().getWindow());
        });
    }

    /** The mouse is player 1's. */
    private final class FirstPlayer implements PointerButtons.Shooter {
        @Override
        public OptionalInt angleTo(Point2D point) {
            return PlayScene.of(round(), words)
                    .angleTo(new Spot(point.getX(), point.getY()), picture.getWidth(), picture.getHeight());
        }

        @Override
        public void press(int button) {
            round().press(1, button);
        }

        @Override
        public void aim(int degrees) {
            round().aim(1, degrees);
        }

        @Override
        public void release(int button) {
            round().release(1, button);
        }
    }
}
