package synclab.exercises.internal.labs.heartbeat;

import java.util.HashMap;
import java.util.Map;
import synclab.exercises.api.Heartbeats;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/** Checks the student's {@link Heartbeats}, by tracking when each peer was last heard and last sent a heartbeat. */
final class HeartbeatReferee implements Heartbeats {
    private final Heartbeats student;
    private final SuspectedMistakes suspects;
    private final int intervalMillis;
    private final Map<Integer, Long> heard = new HashMap<>();
    private final Map<Integer, Long> lastBeats = new HashMap<>();

    private long anyoneHeardMillis;

    HeartbeatReferee(Heartbeats student, SuspectedMistakes suspects, int intervalMillis) {
        this.student = student;
        this.suspects = suspects;
        this.intervalMillis = intervalMillis;
    }

    @Override
    public void onPacket(int peer, long nowMs) {
        heard.put(peer, nowMs);
        lastBeats.putIfAbsent(peer, nowMs);
        anyoneHeardMillis = nowMs;
        student.onPacket(peer, nowMs);
    }

    @Override
    public boolean takeTurn(int peer, long nowMs) {
        long lastBeat = lastBeats.getOrDefault(peer, nowMs);
        boolean expected = nowMs - lastBeat >= intervalMillis;
        boolean actual = student.takeTurn(peer, nowMs);
        suspects.on(actual == expected)
                .suspect(
                        "packets-delay-beat",
                        () -> actual == (expected && nowMs - heard.getOrDefault(peer, nowMs) >= intervalMillis),
                        "You start the interval again at every packet, and not just at the first.")
                .enforce(() -> !heard.containsKey(peer)
                        ? unknownPeer(peer)
                        : new Mismatch(
                                "wrong-beat",
                                expected,
                                actual,
                                "Rule 2: the last heartbeat to peer " + peer + ", or else its first packet, was at "
                                        + lastBeat + " ms. That is " + (nowMs - lastBeat)
                                        + " ms ago, and the interval is " + intervalMillis + "."));
        if (actual) {
            lastBeats.put(peer, nowMs);
        }
        return actual;
    }

    @Override
    public boolean isDead(int peer, long nowMs, long timeoutMs) {
        long lastPacket = heard.getOrDefault(peer, nowMs);
        long silence = nowMs - lastPacket;
        boolean expected = silence >= timeoutMs;
        boolean actual = student.isDead(peer, nowMs, timeoutMs);
        suspects.on(actual == expected)
                .suspect(
                        "one-miss",
                        () -> silence == intervalMillis || actual == silence > intervalMillis,
                        "You go by the interval, so one lost heartbeat is a death. Go by the timeout.")
                .suspect(
                        "refreshes-on-send",
                        () -> actual == (expected && nowMs - lastBeats.getOrDefault(peer, nowMs) >= timeoutMs),
                        "You count a heartbeat that you send as a sign of life, but it proves nothing about the other end. Keep the two times apart.")
                .suspect(
                        "shared-timer",
                        () -> actual == (expected && nowMs - anyoneHeardMillis >= timeoutMs),
                        "You keep one time for all peers, so any of them keeps the others alive.")
                .suspect(
                        "zero-for-never",
                        () -> actual == (expected && lastPacket != 0),
                        "You take time 0 to mean \"never heard\", but a packet can arrive then.")
                .enforce(() -> !heard.containsKey(peer)
                        ? unknownPeer(peer)
                        : new Mismatch(
                                expected ? "stays-alive" : "dies-early",
                                expected,
                                actual,
                                "Rule 3: peer " + peer + "'s last packet came at " + lastPacket + " ms. That is "
                                        + silence + " ms ago, and the timeout is " + timeoutMs + "."));
        return actual;
    }

    @Override
    public void forget(int peer) {
        heard.remove(peer);
        lastBeats.remove(peer);
        student.forget(peer);
    }

    private static Mismatch unknownPeer(int peer) {
        return new Mismatch(
                "stranger",
                false,
                true,
                "Rule 1: you have not heard from peer " + peer
                        + ", or have been told to forget it. It has no timers until its next packet.");
    }
}
