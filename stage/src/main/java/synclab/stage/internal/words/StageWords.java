package synclab.stage.internal.words;

import static java.util.Objects.requireNonNull;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The stage's words in one language. They are {@code MessageFormat} patterns, in one file for each topic. */
public final class StageWords {
    static final List<String> TOPICS = List.of("stage", "tour", "causes", "news", "play", "page");

    private static final Map<Locale, StageWords> LOADED = new ConcurrentHashMap<>();

    private final Locale locale;
    private final Properties patterns;

    /** The stage is labelled anew in every frame, so each pattern is parsed only once. */
    private final Map<String, MessageFormat> formats = new HashMap<>();

    private StageWords(Locale locale) {
        this.locale = locale;
        this.patterns = StageFiles.words(TOPICS, locale);
    }

    public static StageWords in(Locale language) {
        return LOADED.computeIfAbsent(languageFor(language), StageWords::new);
    }

    /** Any language but Chinese gives English. */
    public static Locale languageFor(Locale wanted) {
        return wanted.getLanguage().equals("zh") ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    public boolean has(String key) {
        return patterns.containsKey(key);
    }

    public synchronized String get(String key, Object... arguments) {
        String pattern = requireNonNull(patterns.getProperty(key), key);
        return arguments.length == 0
                ? pattern
                : formats.computeIfAbsent(key, unused -> new MessageFormat(pattern, locale))
                        .format(arguments);
    }

    /** What a kind of thing is called. A name that only a user's game has is not translated. */
    public String nameOfKind(String kind) {
        return has("news.kind." + kind) ? get("news.kind." + kind) : kind;
    }

    /** An enum constant as a part of a key. */
    public static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
