package synclab.exercises.internal.labs.tests;

import java.util.HashMap;
import java.util.Map;
import synclab.core.Position;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;
import synclab.statesync.Gatekeeper;
import synclab.statesync.StateSyncParts;

/** The broken server's cap on one tick's inputs is one too low, so the last of a full burst waits for the next tick. */
record InputBurst(int limit) implements Promise {
    static InputBurst drawn(Luck luck, ClientGame game) {
        return new InputBurst(luck.between(8, 36));
    }

    @Override
    public String quantity() {
        return "number of one player's inputs that the server applies in one tick";
    }

    @Override
    public String text() {
        return "When up to " + limit
                + " overdue inputs of one player arrive together, the server applies them all in that"
                + " tick, and keeps none for later. Complaint: \"After my Wi-Fi drops out, my last move lands late.\"";
    }

    @Override
    public String settings() {
        return "input_buffer = 0";
    }

    @Override
    public Parts parts(Gauge gauge) {
        return Wrapping.stateSync(new StateSyncParts() {
            @Override
            public Gatekeeper gatekeeper(Gatekeeper usual) {
                return new Capped(usual, gauge);
            }
        });
    }

    private static final class Capped implements Gatekeeper {
        private record Burst(int tick, int firstInput) {}

        private final Gatekeeper usual;
        private final Gauge gauge;
        private final Map<Integer, Burst> latestByPlayer = new HashMap<>();

        Capped(Gatekeeper usual, Gauge gauge) {
            this.usual = usual;
            this.gauge = gauge;
        }

        @Override
        public boolean admits(int player, int inputNumber, int ticksPassed) {
            Burst burst = latestByPlayer.get(player);
            if (burst == null || burst.tick() != ticksPassed) {
                burst = new Burst(ticksPassed, inputNumber);
                latestByPlayer.put(player, burst);
            }
            return usual.admits(player, inputNumber, ticksPassed)
                    && !gauge.overflows(inputNumber - burst.firstInput() + 1);
        }

        @Override
        public boolean maySpeakFor(int sender, int player) {
            return usual.maySpeakFor(sender, player);
        }

        @Override
        public boolean believes(Position from, Position claim) {
            return usual.believes(from, claim);
        }
    }
}
