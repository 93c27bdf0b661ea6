package synclab.exercises.internal.labs.delta;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import synclab.core.Position;
import synclab.exercises.api.Point;
import synclab.exercises.api.Replication;
import synclab.exercises.api.Replication.Entity;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 11: entities that come, go, change in one field and change back, with acknowledgements of every
 * age.
 */
final class ReplicationSequences implements SequenceGenerator {
    private static final int HIGHEST_ID = 10_000;
    private static final int WIDEST_RADIUS = 256_000;

    /** Fewer than the handout allows, so that comparing every entity with every other still fits in the time for a call. */
    private static final int CROWD = 1100;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        int step = luck.oneOf(1, 1, 2, 3, 40, 1000);
        boolean uneven = luck.oneIn(3);
        Sequence<ReplicationDriver> sequence =
                start(luck.oneOf(0, 0, luck.anyOf(0, HandoutRanges.LARGEST_COUNT - 2 * step * length)));
        List<Entity> entities = entities(luck, luck.between(1, 4));
        entities.stream()
                .filter(unused -> !luck.oneIn(4))
                .forEach(entity -> sequence.add(server -> server.put(entity)));
        while (sequence.length() < length) {
            Entity entity = luck.oneOf(entities);
            Entity changed = changed(luck, entity);
            int ticks = uneven ? luck.between(1, 2 * step) : step;
            long order = luck.next();
            int age = luck.oneOf(0, 0, 0, 1, 1, 2, 4, Integer.MAX_VALUE);
            sequence.add(
                    switch (luck.between(1, 12)) {
                        case 1, 2 -> server -> server.put(changed);
                        case 3 -> server -> server.put(entity);
                        case 4 -> server -> server.remove(entity.id());
                        case 5, 6, 7 -> server -> server.acknowledge(age);
                        case 8 -> look(luck, luck.between(0, 4));
                        default -> server -> server.send(ticks, order);
                    });
        }
        return sequence;
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(
                everyChange(luck),
                outages(luck, 1, true),
                outages(luck, luck.between(2, 1000), true),
                outages(luck, 1, false),
                crowd(luck));
    }

    private static Sequence<ReplicationDriver> start(int tick) {
        return new Sequence<>(student -> new ReplicationDriver(ReplicationLab.create(student), tick));
    }

    /**
     * Tries many changes to single entities. It also tests the edge of the area often, which the random sequences
     * seldom do.
     */
    private static Sequence<ReplicationDriver> everyChange(Luck luck) {
        Sequence<ReplicationDriver> sequence = start(0);
        for (int round = 0; round < 100; round++) {
            Entity entity = entities(luck, 1).get(0);
            for (Entity version : List.of(entity, changed(luck, entity))) {
                sequence.add(server -> server.put(version));
                sequence.add(server -> server.send(1, 0));
                sequence.add(server -> server.acknowledge(0));
            }
            sequence.add(server -> server.remove(entity.id()));
            sequence.add(look(luck, 6));
        }
        return sequence;
    }

    /** A baseline grows too old while it is in use, or its acknowledgement comes just in time or just too late. */
    private static Sequence<ReplicationDriver> outages(Luck luck, int ticks, boolean worldChanges) {
        Sequence<ReplicationDriver> sequence = start(luck.between(0, 70_000));
        List<Entity> entities = entities(luck, 3);
        entities.forEach(entity -> sequence.add(server -> server.put(entity)));
        int kept = Replication.KEPT;
        for (int age : new int[] {0, kept - 2, kept - 1, kept, kept + 1, 1, 2 * kept, 0}) {
            for (int update = 0; update < Math.max(age, kept) + 3; update++) {
                Entity moved = worldChanges ? changed(luck, entities.get(0)) : entities.get(0);
                sequence.add(server -> server.put(moved));
                sequence.add(server -> server.send(ticks, 0));
            }
            sequence.add(server -> server.acknowledge(age));
        }
        sequence.repeat(2, server -> server.send(ticks, 0));
        return sequence;
    }

    private static Sequence<ReplicationDriver> crowd(Luck luck) {
        Sequence<ReplicationDriver> sequence = start(HandoutRanges.LARGEST_COUNT - 3);
        List<Entity> entities = entities(luck, CROWD);
        entities.forEach(entity -> sequence.add(server -> server.put(entity)));
        sequence.add(server -> server.send(1, 1));
        sequence.add(server -> server.acknowledge(0));
        for (Entity entity : entities.subList(0, CROWD / 2)) {
            Entity changed = changed(luck, entity);
            sequence.add(luck.oneIn(2) ? server -> server.put(changed) : server -> server.remove(entity.id()));
        }
        sequence.add(server -> server.send(1, 2));
        sequence.add(server -> server.replication.visible(entities, new Point(0, 0), WIDEST_RADIUS));
        return sequence;
    }

    private static List<Entity> entities(Luck luck, int count) {
        return Stream.generate(() -> luck.anyOf(1, HIGHEST_ID))
                .distinct()
                .limit(count)
                .map(id -> new Entity(
                        id, luck.point(100, 180_000), luck.anyOf(0, 1_000_000_000), luck.anyOf(31, 1_000_000_000)))
                .toList();
    }

    /** One field alone, or two whose changes cancel out in a sum or in {@code hashCode}. */
    private static Entity changed(Luck luck, Entity entity) {
        int by = luck.oneOf(1, 1, 256, 65_536, luck.between(1, 999));
        int[] change = luck.oneOf(List.of(
                new int[] {by, 0, 0, 0},
                new int[] {0, by, 0, 0},
                new int[] {0, 0, by, 0},
                new int[] {0, 0, 0, by},
                new int[] {1, -luck.oneOf(1, 31), 0, 0},
                new int[] {0, 0, 1, -luck.oneOf(1, 31)}));
        Point at = entity.position();
        return new Entity(
                entity.id(),
                new Point(at.x() + change[0], at.y() + change[1]),
                entity.score() + change[2],
                entity.hits() + change[3]);
    }

    /** Entities on, just inside and just outside the edges and corners of the area. */
    private static Consumer<ReplicationDriver> look(Luck luck, int count) {
        int radius = luck.oneIn(2) ? Position.CELL * luck.between(1, 12) : luck.anyOf(0, WIDEST_RADIUS);
        Point centre = new Point(
                luck.anyOf(0, HandoutRanges.LARGEST_COORDINATE), luck.anyOf(0, HandoutRanges.LARGEST_COORDINATE));
        IntUnaryOperator near = middle -> Math.max(
                0,
                Math.min(
                        HandoutRanges.LARGEST_COORDINATE,
                        middle
                                + luck.sign()
                                        * luck.oneOf(
                                                0,
                                                radius,
                                                radius,
                                                radius + 1,
                                                luck.between(0, radius),
                                                luck.between(0, HandoutRanges.LARGEST_COORDINATE))));
        List<Entity> world = entities(luck, count).stream()
                .map(entity -> new Entity(
                        entity.id(),
                        new Point(near.applyAsInt(centre.x()), near.applyAsInt(centre.y())),
                        entity.score(),
                        entity.hits()))
                .toList();
        return server -> server.replication.visible(world, centre, radius);
    }

    /** Plays the server: it keeps the world, and numbers the updates. */
    private static final class ReplicationDriver {
        final Replication replication;
        private final SortedMap<Integer, Entity> world = new TreeMap<>();
        private final List<Integer> ticksSent = new ArrayList<>();

        private int tick;

        ReplicationDriver(Replication replication, int tick) {
            this.replication = replication;
            this.tick = tick;
        }

        void put(Entity entity) {
            world.put(entity.id(), entity);
        }

        void remove(int id) {
            world.remove(id);
        }

        /** {@code order} decides how the list is shuffled. */
        void send(int ticksLater, long order) {
            tick += ticksLater;
            ticksSent.add(tick);
            replication.encode(tick, new Luck(order, "order").shuffled(List.copyOf(world.values())));
        }

        /**
         * Acknowledges the update that is {@code age} before the newest. If there is none, acknowledges tick 0, which
         * means nothing.
         */
        void acknowledge(int age) {
            replication.onAck(age < ticksSent.size() ? ticksSent.get(ticksSent.size() - 1 - age) : 0);
        }
    }
}
