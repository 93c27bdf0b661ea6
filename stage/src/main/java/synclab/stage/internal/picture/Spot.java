package synclab.stage.internal.picture;

/** A place: in pixels on a panel, or in cells on a board. x grows right and y grows down. */
public record Spot(double x, double y) {
    /** The place that is this share of the way to another. */
    public Spot toward(Spot other, double share) {
        return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    public Spot plus(double across, double down) {
        return new Spot(x + across, y + down);
    }

    /** The direction of another spot to the nearest degree, from 0 to 359. 0 is right, and 90 is down. */
    public int degreesTo(Spot other) {
        return Math.floorMod((int) Math.round(Math.toDegrees(Math.atan2(other.y - y, other.x - x))), 360);
    }

    /** The gap on whichever axis has the larger one, which is how the engines measure an error. */
    public double gapTo(Spot other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }
}
