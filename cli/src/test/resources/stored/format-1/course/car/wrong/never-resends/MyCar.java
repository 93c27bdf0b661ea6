package lab17;

/** Wrong: it stays silent for as long as the guess is good, so a lost update is never made up for. */
public final class MyCar {
    private final int threshold;
    private boolean started;
    private int guess;
    private int sentVelocity;

    public MyCar(int threshold, int quietTicks) {
        this.threshold = threshold;
    }

    public boolean onTick(int position, int velocity) {
        guess += sentVelocity;
        boolean sends = !started || Math.abs(position - guess) > threshold;
        if (sends) {
            started = true;
            guess = position;
            sentVelocity = velocity;
        }
        return sends;
    }

    public int guess() {
        return guess;
    }
}
