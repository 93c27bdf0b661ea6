package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.List;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.scenario.Settings;
import synclab.statesync.Reconciliation;

/**
 * A client is corrected only after a surprise. In any game a player may be pushed, killed, scored against or moved by
 * {@code advance}, so this works out where the player's own inputs alone lead, among the others as last seen. If the
 * server agrees with that in every field, nothing else has touched the player, and a correction is a fault.
 */
final class PredictionInvariants {
    private final CheckedRun run;
    private final int client;
    private final List<Integer> inputs = new ArrayList<>();

    /** By input number, from 0: the player that its own inputs lead to. */
    private final List<Player> expected = new ArrayList<>();

    private World seen;
    private int tick;
    private boolean surprised;

    private PredictionInvariants(CheckedRun run, int client) {
        this.run = run;
        this.client = client;
        // The opening world never crossed the network, so nothing in it is rounded.
        this.seen = SnapshotInvariants.viewOf(run, run.serverOpening(), client, 1);
        // A latecomer cannot know where the server will put it.
        this.surprised = !run.serverOpening().has(client);
        expected.add(run.start.player(client));
    }

    /** For clients that predict themselves alone. One that runs the whole world on guessed keys may always be wrong. */
    static void check(CheckedRun run) {
        for (int client = 1; client <= run.start.playerCount(); client++) {
            if (run.start.has(client)) {
                run.eventsAt(client).forEach(new PredictionInvariants(run, client)::follow);
            }
        }
    }

    private void follow(TraceEvent event) {
        if (event instanceof TraceEvent.InputGiven given && given.buttons() != GridInputs.LEAVE) {
            inputs.add(given.buttons());
            expectAfter(inputs.size());
        } else if (event instanceof TraceEvent.Snapshot snapshot) {
            seen = snapshot.world();
            tick = snapshot.tick();
            surprised = surprised || !withOwn(expected.get(snapshot.ack())).equals(seen);
        } else if (event instanceof TraceEvent.Corrected corrected) {
            onCorrected(corrected.correction().ack());
        }
    }

    private void onCorrected(int ack) {
        run.require(
                CheckKind.NO_NEEDLESS_CORRECTION,
                surprised,
                () -> NodeNames.of(client) + " was corrected by the snapshot of frame " + tick
                        + ", though the server has it just where its own inputs lead");
        // A replay starts afresh from the server's word. Any other repair may leave an error behind.
        if (run.scenario.get(Settings.RECONCILIATION) == Reconciliation.REPLAY && seen.has(client)) {
            surprised = false;
            expected.subList(ack, expected.size()).clear();
            expected.add(seen.player(client));
            for (int number = ack + 1; number <= inputs.size(); number++) {
                expectAfter(number);
            }
        }
    }

    private void expectAfter(int number) {
        Player before = expected.get(number - 1);
        expected.add(
                surprised
                        ? before
                        : run.game
                                .act(withOwn(before), client, inputs.get(number - 1))
                                .player(client));
    }

    private World withOwn(Player own) {
        return seen.withPlayer(client, run.game.withPrediction(seen.player(client), own));
    }
}
