package lab17;

/** The rules are in README.md, beside this file. For now the car is never sent. */
public final class MyCar {
    public MyCar(int threshold, int quietTicks) {
        // TODO: keep these.
    }

    /** Returns whether to send an update in this tick. */
    public boolean onTick(int position, int velocity) {
        // TODO: how far out is the others' guess?
        return false;
    }

    /** Where the other players draw the car in this tick. */
    public int guess() {
        // TODO
        return 0;
    }
}
