package synclab.stage.internal.scene;

import synclab.core.Node;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;

/** The names that a row gives to its machines and players. */
record StageLabels(StageRecording recording, StageWords words) {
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

    String player(int number) {
        return words.get("player", number);
    }
}
