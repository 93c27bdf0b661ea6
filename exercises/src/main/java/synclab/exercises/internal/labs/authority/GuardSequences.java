package synclab.exercises.internal.labs.authority;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.exercises.api.Guard;
import synclab.exercises.api.Point;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 7: logins and impostors, floods of inputs and silences, and steps that are just legal or just
 * too long.
 */
final class GuardSequences implements SequenceGenerator {
    private static final int LONGEST_BURST = 12_000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        return game(
                luck,
                luck.several(luck.between(1, 3), () -> luck.oneOf(1, 2, 3, luck.anyOf(1, HandoutRanges.MOST_PLAYERS))),
                length);
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        List<Integer> everyone =
                IntStream.rangeClosed(1, HandoutRanges.MOST_PLAYERS).boxed().toList();
        List<Sequence<?>> all =
                new ArrayList<>(List.of(everyLogin(luck, everyone), game(luck, everyone, 2000), longSilence()));
        for (int speed : new int[] {0, luck.between(2, 999), HandoutRanges.LARGEST_COORDINATE}) {
            all.add(everyClaim(luck, speed));
        }
        return all;
    }

    private static Sequence<GuardDriver> start(int speed) {
        return new Sequence<>(student -> new GuardDriver(GuardLab.create(student, speed)));
    }

    private static Sequence<GuardDriver> game(Luck luck, List<Integer> players, int length) {
        int speed = luck.anyOf(0, HandoutRanges.LARGEST_COORDINATE);
        Sequence<GuardDriver> sequence = start(speed);
        List<Integer> connections = new ArrayList<>();
        while (sequence.length() < length) {
            int player = luck.oneOf(players);
            int fresh = anyInt(luck);
            switch (connections.isEmpty() ? 0 : luck.between(0, 7)) {
                case 0 -> {
                    if (!connections.contains(fresh)) {
                        connections.add(fresh);
                        // Asks the same question before and after the login, to catch a class that caches its answer.
                        int asked = luck.oneOf(fresh, luck.oneOf(connections));
                        int times = luck.between(0, 1);
                        sequence.repeat(times, server -> server.guard.maySpeakFor(asked, player));
                        sequence.add(server -> server.login(fresh, player));
                        sequence.repeat(times, server -> server.guard.maySpeakFor(asked, player));
                    }
                }
                case 1, 2 -> {
                    int connection = luck.oneIn(4) ? fresh : luck.oneOf(connections);
                    int named = luck.oneIn(4) ? anyInt(luck) : player;
                    sequence.add(server -> server.guard.maySpeakFor(connection, named));
                }
                case 3, 4, 5 -> {
                    int ticks = luck.oneOf(0, 1, 1, 2, 4);
                    sequence.add(server -> server.offer(player, ticks));
                    sequence.repeat(luck.between(0, 4), server -> server.offer(player, 0));
                }
                default -> {
                    List<Integer> offsets = offsets(luck, speed);
                    claim(
                            sequence,
                            from(luck),
                            luck.oneIn(2) ? 0 : luck.oneOf(offsets),
                            luck.oneIn(2) ? 0 : luck.oneOf(offsets));
                }
            }
        }
        return sequence;
    }

    /** Logs in over connection 0 and the extreme ints, which a class may wrongly use to mean "nobody". */
    private static Sequence<GuardDriver> everyLogin(Luck luck, List<Integer> players) {
        Sequence<GuardDriver> sequence = start(200);
        List<Integer> odd = List.of(0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE);
        List<Integer> named = List.of(
                0,
                -1,
                1,
                2,
                HandoutRanges.MOST_PLAYERS,
                HandoutRanges.MOST_PLAYERS + 1,
                257,
                65_537,
                Integer.MIN_VALUE,
                Integer.MAX_VALUE);
        Consumer<Integer> tryAll = connection ->
                named.forEach(player -> sequence.add(server -> server.guard.maySpeakFor(connection, player)));
        odd.forEach(tryAll);
        for (int connection : odd) {
            sequence.add(server -> server.login(connection, 1));
            odd.forEach(tryAll);
        }
        int first = luck.between(1000, 9000);
        players.forEach(player -> sequence.add(server -> server.login(first + player, player)));
        for (int player : players) {
            sequence.add(server -> server.guard.maySpeakFor(first + player, player));
            sequence.add(server -> server.guard.maySpeakFor(first + player + 65_536, player));
            sequence.add(server -> server.guard.maySpeakFor(first + player, (player + 31) % players.size() + 1));
            sequence.repeat(2, server -> server.offer(player, 0));
        }
        return sequence;
    }

    /** A flood that is refused, then a long outage and its whole burst, then a leap to the end of the range. */
    private static Sequence<GuardDriver> longSilence() {
        Sequence<GuardDriver> sequence = start(200);
        sequence.add(server -> server.login(1, 1));
        sequence.repeat(1100, server -> server.offer(1, 0));
        sequence.add(server -> server.offer(1, LONGEST_BURST));
        sequence.repeat(LONGEST_BURST + 1, server -> server.offer(1, 0));
        for (int ticks : new int[] {1 << 15, 1 << 16, HandoutRanges.LARGEST_COUNT}) {
            sequence.add(server -> server.offer(1, ticks));
            sequence.repeat(3, server -> server.offer(1, 0));
        }
        return sequence;
    }

    private static Sequence<GuardDriver> everyClaim(Luck luck, int speed) {
        Sequence<GuardDriver> sequence = start(speed);
        List<Integer> offsets = offsets(luck, speed);
        for (int across : offsets) {
            offsets.forEach(down -> claim(sequence, from(luck), across, down));
        }
        for (int end : new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            for (int at : new int[] {0, 1, HandoutRanges.LARGEST_COORDINATE}) {
                claim(sequence, new Point(at, at), end - at, 0);
                claim(sequence, new Point(at, at), 0, end - at);
            }
        }
        return sequence;
    }

    /** Around a full step, and where a difference, a square or a product overflows an int. */
    private static List<Integer> offsets(Luck luck, int speed) {
        return Stream.of(0, 1, speed, speed + 1, luck.between(0, speed), 1 << 16, Integer.MAX_VALUE, Integer.MIN_VALUE)
                .flatMap(offset -> Stream.of(offset, -offset))
                .distinct()
                .toList();
    }

    private static Point from(Luck luck) {
        return new Point(
                luck.anyOf(0, HandoutRanges.LARGEST_COORDINATE), luck.anyOf(0, HandoutRanges.LARGEST_COORDINATE));
    }

    /** The sums may overflow, which gives claims at the other end of the ints. */
    private static void claim(Sequence<GuardDriver> sequence, Point from, int across, int down) {
        sequence.add(server -> server.guard.isLegalStep(from, new Point(from.x() + across, from.y() + down)));
    }

    private static int anyInt(Luck luck) {
        return luck.oneOf(0, luck.between(-2, 9), luck.between(100, 9000), luck.between(100, 9000), (int) luck.next());
    }

    /** Plays the server, and counts each player's ticks from that player's first login. */
    private static final class GuardDriver {
        final Guard guard;
        private final Map<Integer, Integer> ticksPassed = new HashMap<>();

        GuardDriver(Guard guard) {
            this.guard = guard;
        }

        void login(int connection, int player) {
            ticksPassed.putIfAbsent(player, 1);
            guard.onLogin(connection, player);
        }

        void offer(int player, int ticksLater) {
            Integer before = ticksPassed.get(player);
            if (before != null) {
                int now = Math.min(before + ticksLater, HandoutRanges.LARGEST_COUNT);
                ticksPassed.put(player, now);
                guard.admit(player, now);
            }
        }
    }
}
