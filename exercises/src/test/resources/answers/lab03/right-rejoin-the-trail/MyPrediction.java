package lab03;

import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Prediction;

/**
 * Right: keeps the whole predicted trail as a chain of nodes, and replays only until the corrected path rejoins
 * it, often with no move at all.
 */
public final class MyPrediction implements Prediction {
    private static final class Node {
        int number;
        Key key;
        Point after;
        Node next;
    }

    private final Mover mover;
    private Node acknowledged = new Node();
    private Node newest = acknowledged;
    private int highestTick;

    public MyPrediction(Point start, Mover mover) {
        this.mover = mover;
        newest.after = start;
    }

    @Override
    public Point onInput(int number, Key key) {
        Node node = new Node();
        node.number = number;
        node.key = key;
        node.after = mover.move(newest.after, key);
        newest.next = node;
        newest = node;
        return node.after;
    }

    @Override
    public Point onSnapshot(int tick, int ack, Point position) {
        if (tick > highestTick) {
            highestTick = tick;
            while (acknowledged.number < ack) {
                acknowledged = acknowledged.next;
            }
            Point at = position;
            for (Node node = acknowledged; node != null && !node.after.equals(at); node = node.next) {
                node.after = at;
                if (node.next != null) {
                    at = mover.move(at, node.next.key);
                }
            }
        }
        return newest.after;
    }
}
