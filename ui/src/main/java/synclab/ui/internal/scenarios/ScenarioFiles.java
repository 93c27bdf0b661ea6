package synclab.ui.internal.scenarios;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import synclab.runner.Simulation;
import synclab.runner.WholeFile;
import synclab.runner.replay.ReplayWriter;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.files.SaveTarget;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Refusals;

/** Switches, opens and saves scenarios, and saves replays. A file that cannot be used changes nothing but the banner. */
public final class ScenarioFiles {
    private final ScenarioModel model;
    private final Playback playback;
    private final KeyboardPlay keyboard;
    private final FileDialogs dialogs;
    private final Banner banner;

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

    public void save() {
        keyboard.stop();
        save(model.scenario());
    }

    public void save(Scenario scenario) {
        chooseToSave(FileDialogs.FileType.SCENARIO, scenario).ifPresent(file -> {
            try {
                WholeFile.writeText(file, out -> out.write(scenario.toToml()));
                banner.showNote(Messages.get("save.done", file));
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
            event.getDragboard().getFiles().forEach(file -> open(file.toPath()));
            event.setDropCompleted(true);
        });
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
        try {
            Scenario scenario = Scenarios.read(file);
            switchTo(model.library().add(() -> String.valueOf(file.getFileName()), scenario, true));
        } catch (BadInput e) {
            banner.showError(Refusals.explain(e));
        }
    }
}
