package synclab.web.internal.standins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Currency;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Properties;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import synclab.runner.internal.sources.SourceFiles;

/** Single methods, that TeaVM lacks or gets wrong, for classes that it has the rest of. */
public final class Methods {
    private Methods() {}

    @MethodOf(String.class)
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    /** TeaVM's own counts an empty line as one with no indentation. Java counts a blank line only if it is the last. */
    @MethodOf(String.class)
    public static String stripIndent(String text) {
        List<String> lines = (text + "\r\n").lines().toList();
        int indent = IntStream.range(0, lines.size())
                .filter(index -> index == lines.size() - 1 || !lines.get(index).isBlank())
                .mapToObj(lines::get)
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElseThrow();
        return lines.stream()
                .map(line -> line.isBlank() ? "" : line.substring(indent).stripTrailing())
                .collect(joining("\n"));
    }

    @MethodOf(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM's Matcher takes no StringBuilder.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer replaced = new StringBuffer();
        matcher.reset();
        while (matcher.find()) {
            matcher.appendReplacement(replaced, replacer.apply(matcher));
        }
        return matcher.appendTail(replaced).toString();
    }

    @MethodOf(Matcher.class)
    public static Stream<MatchResult> results(Matcher matcher) {
        List<MatchResult> results = new ArrayList<>();
        while (matcher.find()) {
            results.add(matcher.toMatchResult());
        }
        return results.stream();
    }

    @MethodOf(Pattern.class)
    public static Predicate<String> asPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).find();
    }

    /** TeaVM's own forgets what it has seen whenever the stream pauses, as it does after each part of a {@code flatMap}. */
    @MethodOf(value = Stream.class, inside = "java.util.stream.impl.SimpleStreamImpl")
    public static <T> Stream<T> distinct(Stream<T> items) {
        return items.filter(new HashSet<>()::add);
    }

    @MethodOf(value = IntStream.class, inside = "java.util.stream.intimpl.SimpleIntStreamImpl")
    public static IntStream distinct(IntStream numbers) {
        return numbers.filter(new HashSet<Integer>()::add);
    }

    /** TeaVM's own keeps only the low byte of each character, but it does read escapes. */
    @MethodOf(Properties.class)
    public static void load(Properties properties, Reader reader) throws IOException {
        StringWriter text = new StringWriter();
        char[] part = new char[8192];
        for (int count = reader.read(part); count > 0; count = reader.read(part)) {
            text.write(part, 0, count);
        }
        properties.load(new ByteArrayInputStream(escaped(text.toString()).getBytes(UTF_8)));
    }

    @JSBody(
            params = "text",
            script = "return text.replace(/[^\\x00-\\x7f]/g, function(letter) {"
                    + "return '\\\\u' + letter.charCodeAt(0).toString(16).padStart(4, '0'); });")
    private static native String escaped(String text);

    /** Java rounds the exact binary value, so 1.575, which is a little less, gives 1.57. TeaVM rounds the digits, to 1.58. */
    @MethodOf(NumberFormat.class)
    public static StringBuffer format(NumberFormat format, Object number, StringBuffer text, FieldPosition field) {
        double value = ((Number) number).doubleValue();
        return number instanceof Double || number instanceof Float
                ? format.format(rounded(value, format.getMaximumFractionDigits()), text, field)
                : format.format(((Number) number).longValue(), text, field);
    }

    /** A true tie is left alone, since {@code toFixed} would not round it to the even digit. */
    @JSBody(
            params = {"value", "digits"},
            script =
                    "return Number.isInteger(value * Math.pow(2, digits + 1)) ? value : Number(value.toFixed(digits));")
    private static native double rounded(double value, int digits);

    /** Reads one of the files that the compiler has put at the end of the script. */
    @MethodOf(ClassLoader.class)
    public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
        byte[] bytes = bytesOf(name);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    @JSBody(
            params = "name",
            script =
                    "return synclabFiles.hasOwnProperty(name) ? new Int8Array(new TextEncoder().encode(synclabFiles[name]).buffer) : null;")
    private static native byte @Nullable [] bytesOf(String name);

    /** TeaVM's own rounds a negative half away from zero, and throws at a value that is not a number. */
    @MethodOf(value = Math.class, isStatic = true)
    public static long round(double value) {
        return Double.isNaN(value) ? 0 : (long) Math.floor(value + 0.5);
    }

    /** Every number format asks for this, and SyncLab writes no prices. */
    @MethodOf(value = Currency.class, isStatic = true)
    public static @Nullable Currency getInstance(Locale locale) {
        return null;
    }

    @MethodOf(value = Stream.class, isStatic = true)
    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }

    /** The code has been run on a JVM, where a write would have thrown, so the map needs no guard here. */
    @MethodOf(value = Collections.class, isStatic = true)
    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
        return map;
    }

    @MethodOf(value = Collections.class, isStatic = true)
    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, V> map) {
        return map;
    }

    @MethodOf(value = Collections.class, isStatic = true)
    public static <E> SortedSet<E> unmodifiableSortedSet(SortedSet<E> set) {
        return set;
    }

    @MethodOf(value = Collections.class, isStatic = true)
    public static <E> NavigableSet<E> unmodifiableNavigableSet(NavigableSet<E> set) {
        return set;
    }

    @MethodOf(value = Collections.class, isStatic = true)
    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return new TreeMap<>();
    }

    /** The site has only the source files that its lessons name, so there are no others to search. */
    @MethodOf(value = SourceFiles.class, isStatic = true)
    public static List<String> all() {
        return List.of();
    }
}
