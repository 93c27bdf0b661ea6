package synclab.ui.internal.scenarios;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import synclab.runner.Simulation;
import synclab.runner.WholeFile;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.recorded.LinkRecording;
import synclab.runner.internal.recorded.RecordingFile;
import synclab.runner.internal.saving.SavedScenario;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.replay.ReplayWriter;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.files.SaveTarget;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;

/** Switches, opens and saves scenarios, opens recordings of links, and saves replays. A file that cannot be used changes nothing but the banner. */
public final class ScenarioFiles {
    private final ScenarioModel model;
    private final Playback playback;
    private final KeyboardPlay keyboard;
    private final FileDialogs dialogs;
    private final Banner banner;
    private Consumer<LinkRecording> useRecording = recording -> {};

    public ScenarioFiles(
            ScenarioModel model, Playback playback, KeyboardPlay keyboard, FileDialogs dialogs, Banner banner) {
        this.model = model;
        this.playback = playback;
        this.keyboard = keyboard;
        this.dialogs = dialogs;
        this.banner = banner;
    }

    public void switchTo(ScenarioLibrary.NamedScenario entry) {
        playback.seek(0);
        banner.hide();
        model.open(entry);
        playback.play();
    }

    public void open() {
        dialogs.chooseToOpen(FileDialogs.FileType.SCENARIO).ifPresent(this::open);
    }

    /** Asks for a ping log or a capacity trace to run the game over. */
    public void chooseRecording() {
        dialogs.chooseToOpen(FileDialogs.FileType.RECORDING).ifPresent(this::open);
    }

    /** The handler is given each recording that is chosen or dropped. */
    public void onRecording(Consumer<LinkRecording> handler) {
        useRecording = handler;
    }

    public void removeRecording(LinkRecording recording) {
        keyboard.stop();
        model.edit(scenario -> RecordingSettings.without(scenario, recording));
    }

    public void save() {
        keyboard.stop();
        save(model.scenario());
    }

    public void save(Scenario scenario) {
        chooseToSave(FileDialogs.FileType.SCENARIO, scenario).ifPresent(file -> {
            try {
                List<Path> beside = SavedScenario.write(file, scenario, scenario.toToml());
                banner.showNote(
                        beside.isEmpty()
                                ? Messages.get("save.done", file)
                                : Messages.get("save.done.beside", file, beside.size()));
            } catch (BadInput e) {
                banner.showError(Refusals.explain(e));
            }
        });
    }

    /**
     * Saves a replay. The game is run again for it, since a recording has only the watched peers and may be cut short.
     */
    public void saveReplay() {
        keyboard.stop();
        saveReplay(model.scenario(), model.watchList().engines());
    }

    /** Uses the first of these engines that has peers, or else lockstep. */
    public void saveReplay(Scenario scenario, List<Engine> engines) {
        Engine engine = engines.stream().filter(Engine::hasPeers).findFirst().orElse(Engine.LOCKSTEP);
        chooseToSave(FileDialogs.FileType.REPLAY, scenario).ifPresent(file -> {
            banner.showNote(Messages.get("replay.saving", file));
            Thread writer = new Thread(() -> Platform.runLater(writeReplay(scenario, engine, file)), "replay");
            writer.setDaemon(true);
            writer.start();
        });
    }

    public void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            openAll(event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }

    /** Opens the scenarios among these files, and then runs the last of them, or the open one, over the recordings. */
    public void openAll(List<Path> files) {
        List<Runnable> openings = new ArrayList<>();
        List<LinkRecording> recordings = new ArrayList<>();
        try {
            for (Path file : files) {
                RecordingFile text = isToml(file) ? null : RecordingFile.read(file);
                if (text == null || text.looksLikeScenario()) {
                    Scenario scenario = read(file);
                    openings.add(() ->
                            switchTo(model.library().add(() -> String.valueOf(file.getFileName()), scenario, true)));
                } else {
                    recordings.add(text.asEither());
                }
            }
        } catch (BadInput e) {
            banner.showError(Refusals.explain(e));
            return;
        }
        openings.forEach(Runnable::run);
        recordings.forEach(useRecording);
    }

    /** A file never loads code, but it may name the user's game that the window already has. */
    private Scenario read(Path file) {
        try {
            return Scenarios.read(file);
        } catch (BadInput refusal) {
            ErrorMessage why = ErrorMessage.of(refusal);
            GameChoice named = model.ownGame()
                    .filter(own -> why.code() == ErrorCode.GAME_NOT_LOADED
                            && why.arguments().get(0).equals(own.name()))
                    .orElseThrow(() -> refusal);
            return ScenarioInternals.get()
                    .loader(file.toString(), new GameChoice(named.name(), named.code()))
                    .apply(List.of());
        }
    }

    /** Runs in the background, and returns the action that reports the outcome on the JavaFX thread. */
    private Runnable writeReplay(Scenario scenario, Engine engine, Path file) {
        try {
            Scenario played = scenario.with(Settings.ENGINE, engine);
            WholeFile.writeText(file, out -> {
                ReplayWriter replay = new ReplayWriter(played, out);
                new Simulation(played, replay).finish();
                replay.finish();
            });
            return () -> banner.showNote(Messages.get("replay.done", file, Messages.nameOf(engine)));
        } catch (BadInput e) {
            return () -> banner.showError(Refusals.explain(e));
        } catch (RuntimeException e) {
            return () -> {
                throw e;
            };
        }
    }

    private Optional<Path> chooseToSave(FileDialogs.FileType kind, Scenario scenario) {
        return SaveTarget.choose(dialogs, kind, scenario.get(Settings.NAME));
    }

    private void open(Path file) {
        openAll(List.of(file));
    }

    private static boolean isToml(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".toml");
    }
}
