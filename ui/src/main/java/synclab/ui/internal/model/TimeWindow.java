package synclab.ui.internal.model;

/** The stretch of a run that the charts show, in seconds. */
public record TimeWindow(double from, double to) {
    public double length() {
        return to - from;
    }

    public boolean contains(double seconds) {
        return from <= seconds && seconds <= to;
    }

    /** Returns the moment that lies this share of the way across. */
    public double at(double share) {
        return from + share * length();
    }

    public double shareOf(double seconds) {
        return (seconds - from) / length();
    }
}
