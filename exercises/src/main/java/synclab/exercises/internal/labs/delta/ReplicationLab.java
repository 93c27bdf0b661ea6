package synclab.exercises.internal.labs.delta;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import synclab.core.Position;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;
import synclab.exercises.api.Replication.Entity;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 11, and holds its direct cases. */
public final class ReplicationLab extends CodeLabDefinition {
    public ReplicationLab() {
        super(11, "delta", "Delta and interest", Replication.class, new ReplicationSequences());
        direct("interest", 1, "A client is told of what is in range, and nothing else", ReplicationLab::interest);
        direct("changes", 1, "An update holds only what has changed", ReplicationLab::changes);
        direct("removals", 1, "What is gone is listed as removed", ReplicationLab::removals);
        direct("baseline", 2, "The baseline is the newest acknowledged snapshot", ReplicationLab::baseline);
        direct("expiry", 1, "With no baseline that the client still has, everything is sent", ReplicationLab::expiry);
        inEngine("crowd", 1, "A walk through a crowd takes few bytes");
        inEngine("bad-link", 1, "Clients keep up through loss and an outage");
        wrong("last-sent", "baseline");
        wrong("never-removes", "removals");
    }

    @Override
    public Parts parts(StudentClass student) {
        return ReplicationAdapter.parts(student);
    }

    static Replication create(StudentClass student) {
        return student.make(Replication.class, ReplicationReferee::new);
    }

    private static void interest(StudentClass student, Luck luck) {
        Point centre = luck.point(10_000, 20_000);
        int radius = Position.CELL * luck.between(2, 8);
        int[][] offsets = {{0, 0}, {radius, 0}, {radius + 1, 0}, {-radius, radius}, {0, -radius - 1}, {1, 1 - radius}};
        List<Entity> world = new ArrayList<>();
        for (int[] offset : offsets) {
            world.add(new Entity(world.size() + 1, new Point(centre.x() + offset[0], centre.y() + offset[1]), 0, 0));
        }
        create(student).visible(world, centre, radius);
    }

    private static void changes(StudentClass student, Luck luck) {
        UpdateFeed feed = new UpdateFeed(student, luck);
        feed.sendAndAcknowledge();
        feed.move(1);
        feed.sendAndAcknowledge();
        feed.sendAndAcknowledge();
        feed.world.compute(
                2, (id, old) -> new Entity(id, Objects.requireNonNull(old).position(), 1, 0));
        feed.move(9);
        feed.sendAndAcknowledge();
    }

    private static void removals(StudentClass student, Luck luck) {
        UpdateFeed feed = new UpdateFeed(student, luck);
        feed.sendAndAcknowledge();
        int id = luck.between(1, 3);
        Entity away = feed.world.remove(id);
        feed.sendAndAcknowledge();
        feed.sendAndAcknowledge();
        feed.world.put(id, Objects.requireNonNull(away));
        feed.sendAndAcknowledge();
    }

    private static void baseline(StudentClass student, Luck luck) {
        UpdateFeed feed = new UpdateFeed(student, luck);
        feed.sendAndAcknowledge();
        for (int id = 1; id <= 3; id++) {
            feed.move(id);
            feed.send();
        }
        feed.replication.onAck(feed.tick - 1);
        feed.replication.onAck(feed.tick - 2);
        feed.send();
    }

    private static void expiry(StudentClass student, Luck luck) {
        UpdateFeed feed = new UpdateFeed(student, luck);
        feed.sendAndAcknowledge();
        for (int update = 0; update <= Replication.KEPT; update++) {
            feed.send();
        }
        feed.sendAndAcknowledge();
        feed.send();
    }

    /** A server's updates to one client. */
    private static final class UpdateFeed {
        final SortedMap<Integer, Entity> world = new TreeMap<>();
        final Replication replication;
        int tick;
        private final Luck luck;

        UpdateFeed(StudentClass student, Luck luck) {
            this.replication = create(student);
            this.luck = luck;
            this.tick = luck.between(0, 200);
            IntStream.rangeClosed(1, 3).forEach(this::move);
        }

        void move(int id) {
            world.put(id, new Entity(id, luck.point(0, 9000), 0, 0));
        }

        void send() {
            replication.encode(++tick, List.copyOf(world.values()));
        }

        void sendAndAcknowledge() {
            send();
            replication.onAck(tick);
        }
    }
}
