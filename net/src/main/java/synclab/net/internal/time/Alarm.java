package synclab.net.internal.time;

import synclab.net.internal.time.EventQueue.Phase;

/**
 * A timer that can only be brought forward. It may therefore ring before its owner needs it to, and the owner must then
 * check the time and set it again.
 */
public final class Alarm {
    public static final long NEVER = Long.MAX_VALUE;

    private final EventQueue time;
    private final Runnable action;
    private long setForMicros = NEVER;

    public Alarm(EventQueue time, Runnable action) {
        this.time = time;
        this.action = action;
    }

    /** Makes sure that the alarm rings no later than this moment. */
    public void ringBy(long micros) {
        long moment = Math.max(micros, time.nowMicros());
        if (moment < setForMicros) {
            setForMicros = moment;
            time.schedule(moment, Phase.TIMER, this::ring);
        }
    }

    public void cancel() {
        setForMicros = NEVER;
    }

    private void ring() {
        if (setForMicros == time.nowMicros()) {
            setForMicros = NEVER;
            action.run();
        }
    }
}
