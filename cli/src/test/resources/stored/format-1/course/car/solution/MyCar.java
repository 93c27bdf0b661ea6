package lab17;

/** Makes the other players' guess too, and sends an update when it is too far out or too old. */
public final class MyCar {
    private final int threshold;
    private final int quietTicks;
    private int guess;
    private int sentVelocity;
    private int ticksUntilDue;

    public MyCar(int threshold, int quietTicks) {
        this.threshold = threshold;
        this.quietTicks = quietTicks;
    }

    public boolean onTick(int position, int velocity) {
        guess += sentVelocity;
        ticksUntilDue--;
        boolean sends = ticksUntilDue <= 0 || Math.abs(position - guess) > threshold;
        if (sends) {
            guess = position;
            sentVelocity = velocity;
            ticksUntilDue = quietTicks;
        }
        return sends;
    }

    public int guess() {
        return guess;
    }
}
