package synclab.stage.internal.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Words;
import synclab.stage.internal.viewing.Playhead;
import synclab.stage.internal.viewing.WatchList;
import synclab.stage.internal.words.StageWords;

/** The fields of an address, such as {@code index.html#scenario=rubber-band&set=network.latency_ms=300&at=1150}. */
public final class Link {
    /** The speed of a link to a scenario that gives none. At full speed a packet crosses the stage too fast to be read. */
    public static final int USUAL_SPEED = 25;

    public static final Link EMPTY = new Link(new EnumMap<>(Field.class));

    /** Browsers take longer addresses, but chat and mail programs often do not. */
    public static final int MAX_CHARACTERS = 16_000;

    /** Where an error in a link is said to be. */
    public static final Place PLACE = Place.of(ErrorCode.THE_LINK.with());

    static final int MAX_SETTINGS = 40;

    private static final int LONGEST_SETTING = 1000;
    private static final int LATEST_MILLIS = 86_400_000;

    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?![0-9a-fA-F]{2})");

    private final Map<Field, List<String>> fields;

    private Link(Map<Field, List<String>> fields) {
        this.fields = fields;
    }

    /** Reads what follows the first {@code #}, and ignores the rest of the address. Throws {@link BadInput}. */
    public static Link parse(String address) {
        int mark = address.indexOf('#');
        String fragment = mark < 0 ? "" : address.substring(mark + 1).strip();
        if (fragment.length() > MAX_CHARACTERS) {
            throw ErrorCode.LINK_TOO_LONG.errorAt(PLACE, MAX_CHARACTERS);
        }
        Link link = EMPTY;
        for (String part : fragment.split("&", -1)) {
            if (!part.isEmpty()) {
                String[] halves = part.split("=", 2);
                link = link.with(fieldOf(decoded(halves[0])), halves.length > 1 ? decoded(halves[1]) : "");
            }
        }
        link.check();
        return link;
    }

    /** Whether text that may be a file's name has the shape of an address, or of the part from its {@code #} on. */
    public static boolean resembles(String text) {
        return text.strip().matches("(?is)<?((https?|file)(:|%3A).*|(.*(\\.html?|/))?#.*)");
    }

    /**
     * Reads a link that a person has typed or pasted. It undoes only what mail and web pages do to an address, and what
     * no link of ours could have meant. Throws {@link BadInput}.
     */
    public static Link pasted(String text) {
        String address = text.strip().replaceAll("[ \\t]?[\\r\\n]\\s*", "").replace("&amp;", "&");
        if (address.startsWith("<") && address.endsWith(">")) {
            address = address.substring(1, address.length() - 1);
        }
        Link link = parse(address);
        if (link.fields.isEmpty()) {
            throw ErrorCode.LINK_HAS_NO_FIELDS.errorAt(PLACE);
        }
        return link;
    }

    /** This link with a field given, in place of any value that it had. A {@link Field#SET} is added to the others. */
    public Link with(Field field, String value) {
        Map<Field, List<String>> changed = new EnumMap<>(fields);
        changed.put(
                field,
                Stream.concat(field == Field.SET ? all(field).stream() : Stream.empty(), Stream.of(value))
                        .toList());
        return new Link(changed);
    }

    public Link without(Field field) {
        Map<Field, List<String>> changed = new EnumMap<>(fields);
        changed.remove(field);
        return new Link(changed);
    }

    /** This link with the rows of a stage, unless they are those that the scenario opens with anyway. */
    public Link showing(List<Engine> engines, Scenario scenario) {
        // The echo engine has no row.
        String rows = engines.stream()
                .filter(WatchList.ENGINES::contains)
                .map(Engine::key)
                .collect(joining(","));
        return engines.equals(WatchList.firstOf(scenario).engines())
                ? without(Field.ENGINES)
                : with(Field.ENGINES, rows);
    }

    /** This link with a playhead's speed and, if it is paused, its moment. One that plays is followed from the start. */
    public Link at(Playhead playhead, int usualSpeed) {
        Link timed = playhead.isPlaying()
                ? without(Field.AT)
                : with(Field.AT, String.valueOf(millisOf(playhead.nowMicros())));
        return playhead.speed() == usualSpeed
                ? timed.without(Field.SPEED)
                : timed.with(Field.SPEED, String.valueOf(playhead.speed()));
    }

    /** A moment as {@link Field#AT} gives it. Rounding up keeps whatever has just happened. */
    public static long millisOf(long micros) {
        return (micros + 999) / 1000;
    }

    public boolean has(Field field) {
        return fields.containsKey(field);
    }

    public Optional<String> get(Field field) {
        return all(field).stream().findFirst();
    }

    /** What it opens in place of a scenario: the tour, a lesson or Play. */
    public Optional<Field> otherScreen() {
        return Stream.of(Field.TOUR, Field.LESSON, Field.PLAY).filter(this::has).findFirst();
    }

    /** Its {@link Field#SET}s, in order. */
    public List<Assignment> assignments() {
        return all(Field.SET).stream().map(Link::assignmentOf).toList();
    }

    /** Empty if the scenario's usual rows are meant. */
    public List<Engine> engines() {
        List<String> names = WatchList.ENGINES.stream().map(Engine::key).toList();
        return get(Field.ENGINES).stream()
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .map(name -> WatchList.ENGINES.get(names.indexOf(oneOf(Field.ENGINES, name, names))))
                .distinct()
                .toList();
    }

    public Optional<Long> atMicros() {
        return get(Field.AT).map(millis -> {
            if (!millis.matches("[0-9]{1,8}") || Integer.parseInt(millis) > LATEST_MILLIS) {
                throw badValue(Field.AT, millis, List.of("0-" + LATEST_MILLIS));
            }
            return 1000 * Long.parseLong(millis);
        });
    }

    public Optional<Integer> speed() {
        List<String> speeds =
                Playhead.SPEED_PERCENTS.stream().map(String::valueOf).toList();
        return get(Field.SPEED).map(percent -> Integer.valueOf(oneOf(Field.SPEED, percent, speeds)));
    }

    public Optional<Locale> language() {
        return get(Field.LANG)
                .map(tag -> StageWords.languageFor(new Locale(oneOf(Field.LANG, tag, List.of("en", "zh")))));
    }

    public Optional<Boolean> isDark() {
        return get(Field.THEME)
                .map(theme ->
                        oneOf(Field.THEME, theme, List.of("light", "dark")).equals("dark"));
    }

    /** The text to put after an address, from its {@code #} on. */
    public String fragment() {
        return fields.keySet().stream()
                .flatMap(field ->
                        all(field).stream().map(value -> field.key() + (value.isEmpty() ? "" : "=" + encoded(value))))
                .collect(joining("&", "#", ""));
    }

    /** Returns the allowed word that a field's value means, whatever its case. Throws {@link BadInput}. */
    public static String oneOf(Field field, String value, List<String> allowed) {
        if (!allowed.contains(Words.fold(value))) {
            throw badValue(field, value, allowed);
        }
        return Words.fold(value);
    }

    private List<String> all(Field field) {
        return fields.getOrDefault(field, List.of());
    }

    /** Reads every field once, so that a link that has been parsed is sound. */
    private void check() {
        List<Field> subjects = Field.SUBJECTS.stream().filter(this::has).toList();
        if (subjects.size() > 1) {
            throw ErrorCode.LINK_FIELDS_CLASH.errorAt(
                    PLACE, subjects.get(0).key(), subjects.get(1).key());
        }
        if (all(Field.SET).size() > MAX_SETTINGS) {
            throw ErrorCode.LINK_TOO_MANY_SETTINGS.errorAt(PLACE, MAX_SETTINGS);
        }
        if (assignments().stream().anyMatch(RecordingSettings::namesFile)) {
            throw ErrorCode.LINK_NAMES_FILE.errorAt(PLACE);
        }
        if (engines().size() > 2) {
            throw badValue(Field.ENGINES, get(Field.ENGINES).orElseThrow(), List.of("lockstep,statesync"));
        }
        atMicros();
        speed();
        language();
        isDark();
    }

    private static Assignment assignmentOf(String setting) {
        if (setting.indexOf('=') < 1) {
            throw badValue(Field.SET, setting, List.of("set=network.latency_ms=300"));
        }
        if (setting.length() > LONGEST_SETTING) {
            throw ErrorCode.LINK_SETTING_TOO_LONG.errorAt(PLACE, Words.brief(setting), LONGEST_SETTING);
        }
        Assignment given = Assignment.ofSet(setting);
        return new Assignment("set=" + Words.brief(setting), given.path(), given.value());
    }

    private static Field fieldOf(String key) {
        return Words.find(Field.values(), key)
                .orElseThrow(() -> ErrorCode.LINK_UNKNOWN_FIELD.errorAt(
                        PLACE,
                        Words.brief(key),
                        Stream.of(Field.values()).map(Field::key).collect(joining(", "))));
    }

    private static BadInput badValue(Field field, String value, List<String> allowed) {
        return ErrorCode.LINK_BAD_VALUE.errorAt(PLACE, field.key(), Words.brief(value), String.join(", ", allowed));
    }

    private static String decoded(String text) {
        // Java's decoder and the browser's disagree about an escape that is cut short or has a sign.
        if (BROKEN_ESCAPE.matcher(text).find()) {
            throw ErrorCode.LINK_DAMAGED.errorAt(PLACE);
        }
        return URLDecoder.decode(text, UTF_8);
    }

    /** These two signs mean nothing special in a value, and a link reads better with them. */
    private static String encoded(String value) {
        return URLEncoder.encode(value, UTF_8).replace("%3D", "=").replace("%2C", ",");
    }
}
