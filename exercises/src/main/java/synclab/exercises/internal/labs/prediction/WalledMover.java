package synclab.exercises.internal.labs.prediction;

import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Lab 3's rules on an empty board. It is a record that needs no class of the engine's, so it is copied to the student's
 * JVM, and a long replay there makes no call back to the grader.
 */
record WalledMover(int speed, int wall) implements Prediction.Mover {
    @Override
    public Point move(Point from, Key key) {
        return switch (key) {
            case UP -> new Point(from.x(), Math.max(0, from.y() - speed));
            case DOWN -> new Point(from.x(), Math.min(wall, from.y() + speed));
            case LEFT -> new Point(Math.max(0, from.x() - speed), from.y());
            case RIGHT -> new Point(Math.min(wall, from.x() + speed), from.y());
            default -> from;
        };
    }

    @Override
    public String toString() {
        return "mover of speed " + speed + " with walls at 0 and " + wall;
    }
}
