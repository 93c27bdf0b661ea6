package synclab.statesync;

import java.util.ArrayList;
import java.util.List;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.wire.Command;
import synclab.core.wire.Message.ClientInputs;

/** The cheat that steers another player by writing that player's number on its own inputs. */
final class Impersonator {
    private Impersonator() {}

    /**
     * The forgery runs one input number ahead, so that the victim's real input comes second and is taken for a repeat.
     */
    static ClientInputs forge(ClientInputs own, StateSyncSetup setup) {
        int victim = own.player();
        do {
            victim = victim % setup.start().playerCount() + 1;
        } while (!setup.start().has(victim));
        List<Command> commands = new ArrayList<>();
        for (Command command : own.commands().items()) {
            commands.add(Command.of(command.input().isMove() ? command.input() : Input.STAY));
        }
        if (!commands.isEmpty() && own.commands().last() < setup.inputCount()) {
            commands.add(commands.get(commands.size() - 1));
        }
        return new ClientInputs(
                victim, own.snapshotAck(), new Run<>(own.commands().first(), commands));
    }
}
