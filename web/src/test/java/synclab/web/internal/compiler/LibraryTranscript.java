package synclab.web.internal.compiler;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of the {@link Transcript} that calls the JDK as a user's game might, and SyncLab itself does not. */
final class LibraryTranscript {
    private record Cell(int x, long y, boolean isWall, String name) {}

    private final List<String> lines = new ArrayList<>();

    private LibraryTranscript() {}

    static List<String> lines() {
        LibraryTranscript transcript = new LibraryTranscript();
        IntStream.range(0, 20).forEach(transcript::chance);
        transcript.collections();
        for (int from = 0; from <= 8; from++) {
            for (int to = from; to <= 8; to++) {
                for (int ends = 0; ends < 4; ends++) {
                    transcript.ranges(from, ends % 2 == 0, to, ends < 2);
                }
            }
        }
        return transcript.lines;
    }

    private void chance(int seed) {
        Random random = new Random(seed);
        // Half of all draws are rejected for a range just over a power of two.
        for (int bound : new int[] {1, 6, 16, 7000, (1 << 30) + 1, Integer.MAX_VALUE}) {
            note("int", random.nextInt(bound), random.nextInt(-bound, bound), random.nextInt(-1, bound));
        }
        for (long bound : new long[] {1, 6, 16, (1L << 62) + 1, Long.MAX_VALUE}) {
            note("long", random.nextLong(bound), random.nextLong(-bound, bound));
        }
        List<Integer> cards = IntStream.range(0, 9).boxed().collect(toCollection(ArrayList::new));
        Collections.shuffle(cards, random);
        note("shuffle", cards, random.nextBoolean(), (long) (random.nextDouble() * 1e15));
        note(
                "ints",
                random.ints(4, 0, 8).boxed().toList(),
                random.ints(4, 1, 7).boxed().toList());
    }

    private void collections() {
        List<Integer> numbers = List.of(31, 12, 43, 11, 52, 93, 22, 61, 33);
        Comparator<Integer> lastDigit = Comparator.comparingInt(number -> number % 10);
        note(
                "ties",
                numbers.stream().max(lastDigit).orElseThrow(),
                numbers.stream().min(lastDigit).orElseThrow());
        note("ties", Collections.max(numbers, lastDigit), Collections.min(numbers, lastDigit));
        note("sorted", numbers.stream().sorted(lastDigit.reversed()).toList());
        note("groups", numbers.stream().collect(groupingBy(number -> number % 10, TreeMap::new, counting())));
        note(
                "part",
                numbers.stream()
                        .skip(1)
                        .dropWhile(number -> number < 40)
                        .takeWhile(number -> number < 90)
                        .toList());
        note(
                "flat",
                numbers.stream()
                        .flatMap(number -> Stream.of(number, -number))
                        .skip(3)
                        .limit(4)
                        .toList());
        note(
                "steps",
                IntStream.iterate(1, step -> step < 40, step -> step * 3)
                        .boxed()
                        .toList());
        for (int moves = 0; moves <= numbers.size(); moves++) {
            // Each move takes the items one place further round the deque's array.
            ArrayDeque<Integer> snake = new ArrayDeque<>(numbers).clone();
            for (int move = 0; move < moves; move++) {
                snake.addFirst(snake.removeLast());
            }
            snake.removeIf(number -> number % 2 == 0);
            note("deque", snake);
        }
        List<Integer> turned = new ArrayList<>(numbers);
        Collections.rotate(turned, -2);
        turned.subList(1, 3).clear();
        note("list", turned, turned.hashCode(), numbers.hashCode(), Long.hashCode(-5_000_000_000L));
        note("record", new Cell(3, -4, true, "a"));
        note(
                "sets",
                Collections.unmodifiableSortedSet(new TreeSet<>(numbers)).first(),
                Collections.unmodifiableNavigableSet(new TreeSet<>(numbers)).floor(40));
    }

    private void ranges(int from, boolean hasFrom, int to, boolean hasTo) {
        TreeMap<Integer, String> map = new TreeMap<>();
        List.of(2, 4, 6).forEach(key -> map.put(key, "v" + key));
        for (NavigableMap<Integer, String> view :
                List.of(map.subMap(from, hasFrom, to, hasTo), map.headMap(to, hasTo), map.tailMap(from, hasFrom))) {
            searches(view);
            searches(view.descendingMap());
        }
        NavigableSet<Integer> set = new TreeSet<>(map.keySet()).subSet(from, hasFrom, to, hasTo);
        note(
                "set " + from + " " + to,
                set,
                set.floor(4),
                set.higher(4),
                set.descendingSet().ceiling(5));
        note("poll", set.pollFirst(), set.pollLast(), set);
    }

    private void searches(NavigableMap<Integer, String> view) {
        note("view", view, view.size(), view.isEmpty(), view.firstEntry(), view.lastEntry());
        for (int key : new int[] {0, 3, 4, 8}) {
            note(
                    "near " + key,
                    view.lowerKey(key),
                    view.floorKey(key),
                    view.ceilingKey(key),
                    view.higherKey(key),
                    view.floorEntry(key));
        }
    }

    private void note(String what, @Nullable Object... answers) {
        lines.add(what + " " + Arrays.toString(answers));
    }
}
