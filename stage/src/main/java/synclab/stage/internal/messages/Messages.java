package synclab.stage.internal.messages;

import static java.util.Objects.requireNonNull;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.words.StageFiles;
import synclab.stage.internal.words.StageWords;

/** The words of the window and the page, in the user's language. They are kept in one properties file for each topic. */
public final class Messages {
    static final List<String> TOPICS = List.of("messages", "settings", "metrics", "events", "refusals");

    private static final Map<Locale, Properties> LOADED = new ConcurrentHashMap<>();
    private static volatile Locale language = StageWords.languageFor(Locale.getDefault());

    private Messages() {}

    /** Changes the language of whatever is built from now on. */
    public static void use(Locale locale) {
        language = StageWords.languageFor(locale);
    }

    /** The language that the words are in, which is English unless Chinese was asked for. */
    public static Locale locale() {
        return language;
    }

    public static String in(Locale locale, String key) {
        return requireNonNull(patternsIn(StageWords.languageFor(locale)).getProperty(key), key);
    }

    public static String get(String key, Object... arguments) {
        String pattern = in(language, key);
        return arguments.length == 0 ? pattern : MessageFormat.format(pattern, arguments);
    }

    public static Optional<String> find(String key) {
        return Optional.ofNullable(patternsIn(language).getProperty(key));
    }

    /** Puts one sentence after another. Chinese has no space between them. */
    public static String sentences(String first, String second) {
        return get("sentences", first, second);
    }

    public static String keyOf(Enum<?> constant) {
        return StageWords.keyOf(constant);
    }

    public static String nameOf(Engine engine) {
        return get("engine." + engine.key());
    }

    /** A user's game goes by its own name. */
    public static String nameOfGame(String game) {
        return find("game.named." + game).orElse(game);
    }

    private static Properties patternsIn(Locale locale) {
        return LOADED.computeIfAbsent(
                locale,
                unused -> StageFiles.words(
                        TOPICS.stream().map(topic -> "messages/" + topic).toList(), locale));
    }
}
