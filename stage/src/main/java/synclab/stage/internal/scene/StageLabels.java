package synclab.stage.internal.scene;

import synclab.core.Node;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.ScreenRepairs;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;

/** The names that a row gives to its machines and players. */
public record StageLabels(StageRecording recording, StageWords words) {
    /** The row's method in a few words, which must be true of the scenario's settings. */
    public String motto() {
        Scenario scenario = recording.scenario();
        String variant = "";
        if (recording.kind() == RowKind.ROLLBACK && scenario.get(Settings.MAX_PREDICTION) == 0) {
            variant = ".waiting";
        } else if (recording.kind() == RowKind.STATESYNC) {
            if (!scenario.get(Settings.PREDICTION)) {
                variant = ".waiting";
            } else if (scenario.get(Settings.AUTHORITY) == Authority.CLIENT) {
                variant = ".trusting";
            } else if (scenario.get(Settings.RECONCILIATION) == Reconciliation.OFF) {
                variant = ".uncorrected";
            } else if (ScreenRepairs.predictsTheWorld(scenario)) {
                variant = ".world";
            }
        }
        return words.get("row." + StageWords.keyOf(recording.kind()) + ".motto" + variant);
    }

    String machine(int address) {
        if (recording.kind() == RowKind.ALONE) {
            return words.get("machine.alone");
        }
        return switch (address) {
            case Node.SERVER -> words.get("machine.server");
            case Node.RELAY -> words.get("machine.relay");
            default -> words.get("machine.player", address);
        };
    }
}
