package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.World;
import synclab.exercises.internal.sequences.Luck;
import synclab.lockstep.Game;
import synclab.lockstep.History;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;

/** The broken engine stops guessing one frame early, and stalls. */
record LongGuess(int limit, int inputDelay) implements Promise {
    static LongGuess drawn(Luck luck, ClientGame game) {
        return new LongGuess(luck.between(6, 30), luck.between(1, 4));
    }

    @Override
    public String quantity() {
        return "number of frames that a peer runs ahead on guesses";
    }

    @Override
    public String text() {
        return "A peer runs up to " + limit
                + " frames past the last one for which it has everyone's input, without waiting."
                + " Complaint: \"Against someone far away, the game stutters.\"";
    }

    @Override
    public String settings() {
        return "input_delay = " + inputDelay + "\nmax_prediction = 64";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.peers(new LockstepParts() {
            @Override
            public History history(Game game, World start, History usual) {
                return new Timid(usual, gauge, start.playerCount());
            }
        });
    }

    private record Timid(History usual, Gauge gauge, int players) implements History {
        @Override
        public boolean tryAdvance(Host host) {
            return !gauge.overflows(framesRun() + 1 - lastWholeFrame()) && usual.tryAdvance(host);
        }

        @Override
        public List<Integer> missing() {
            return IntStream.rangeClosed(1, players)
                    .filter(player -> heldThrough(player) == lastWholeFrame())
                    .boxed()
                    .toList();
        }

        @Override
        public void offer(int player, int firstFrame, List<Input> inputs) {
            usual.offer(player, firstFrame, inputs);
        }

        @Override
        public int heldThrough(int player) {
            return usual.heldThrough(player);
        }

        @Override
        public int framesRun() {
            return usual.framesRun();
        }

        @Override
        public World present() {
            return usual.present();
        }

        @Override
        public void repair(Host host, int lastFrame) {
            usual.repair(host, lastFrame);
        }

        @Override
        public Optional<Saved> takeConfirmed() {
            return usual.takeConfirmed();
        }

        private int lastWholeFrame() {
            return IntStream.rangeClosed(1, players)
                    .map(this::heldThrough)
                    .min()
                    .orElseThrow();
        }
    }
}
