package synclab.net.internal.time;

import synclab.net.internal.time.EventQueue.Phase;

/** One timer. It may ring earlier than its owner now needs, so the owner checks the time and sets it again. */
public final class Alarm {
    public static final long NEVER = Long.MAX_VALUE;

    private final EventQueue time;
    private final Runnable action;
    private long setForMicros = NEVER;

    public Alarm(EventQueue time, Runnable action) {
        this.time = time;
        this.action = action;
    }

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
