package synclab.runner.internal.causes;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * Says which wrong guess caused a rollback. A peer guesses that each player still holds its last known key, so a guess
 * was wrong if an input differs from the one before it, and its frame has already run.
 */
final class WrongGuesses {
    private record Mistake(int player, int frame, int guessed, int actual) {}

    private static final class Peer {
        final int[] guesses;
        int framesRun;

        /** The mistake in the earliest frame, of those that have come to light in this tick. */
        @Nullable
        Mistake earliest;

        Peer(int seats) {
            guesses = new int[seats + 1];
        }
    }

    private final Peer[] peers;
    private final boolean selfTest;

    WrongGuesses(Scenario scenario) {
        int seats = scenario.cast().size();
        this.peers = Stream.generate(() -> new Peer(seats)).limit(seats + 1).toArray(Peer[]::new);
        this.selfTest = scenario.get(Settings.SELF_TEST);
    }

    void follow(TraceEvent event) {
        if (event instanceof TraceEvent.Frame frame) {
            peers[frame.node()].framesRun = frame.frame();
            peers[frame.node()].earliest = null;
        }
    }

    void inputRead(int node, int player, int frame, int input) {
        Peer peer = peers[node];
        int guessed = peer.guesses[player];
        if (input != guessed && frame <= peer.framesRun && (peer.earliest == null || frame < peer.earliest.frame())) {
            peer.earliest = new Mistake(player, frame, guessed, input);
        }
        peer.guesses[player] = input == GridInputs.LEAVE ? Buttons.NONE : Admissions.keysOf(input);
    }

    /** The self-test goes back further than a mistake needs. Any other rollback starts at the mistake's frame. */
    Finding explain(TraceEvent.Rollback rollback) {
        return Optional.ofNullable(peers[rollback.node()].earliest)
                .filter(mistake -> selfTest || mistake.frame() == rollback.firstFrame())
                .map(WrongGuesses::findingOf)
                .orElseGet(() -> new Finding(selfTest ? CauseKind.SELF_TEST : CauseKind.UNKNOWN));
    }

    private static Finding findingOf(Mistake mistake) {
        if (mistake.actual() == Admissions.entryOf(mistake.player())) {
            return new Finding(CauseKind.PLAYER_JOINED)
                    .with(Fact.PLAYER, mistake.player())
                    .with(Fact.FRAME, mistake.frame());
        }
        return new Finding(CauseKind.WRONG_GUESS)
                .with(Fact.PLAYER, mistake.player())
                .with(Fact.FRAME, mistake.frame())
                .withKeys(mistake.guessed(), mistake.actual());
    }
}
