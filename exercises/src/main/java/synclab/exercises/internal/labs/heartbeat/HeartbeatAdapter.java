package synclab.exercises.internal.labs.heartbeat;

import synclab.exercises.api.Heartbeats;
import synclab.exercises.internal.referee.StudentClass;
import synclab.net.Liveness;
import synclab.net.NetParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;

/**
 * Makes the student's {@link Heartbeats} every machine's {@link Liveness}. The lab counts in milliseconds, and the
 * network in microseconds.
 */
record HeartbeatAdapter(Heartbeats heartbeats) implements Liveness {
    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public NetParts net(Scenario scenario) {
                return new NetParts(
                        NetParts.STANDARD.framing(),
                        NetParts.STANDARD.receiver(),
                        micros -> new HeartbeatAdapter(HeartbeatLab.create(student, (int) (micros / 1000))));
            }
        };
    }

    @Override
    public void heard(int peer, long nowMicros) {
        heartbeats.onPacket(peer, nowMicros / 1000);
    }

    @Override
    public boolean takeHeartbeatTurn(int peer, long nowMicros) {
        return heartbeats.takeTurn(peer, nowMicros / 1000);
    }

    @Override
    public boolean isDead(int peer, long nowMicros, long timeoutMicros) {
        return heartbeats.isDead(peer, nowMicros / 1000, timeoutMicros / 1000);
    }

    @Override
    public void forget(int peer) {
        heartbeats.forget(peer);
    }
}
