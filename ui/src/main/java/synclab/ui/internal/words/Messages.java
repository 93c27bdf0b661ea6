package synclab.ui.internal.words;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import synclab.runner.scenario.Engine;

/** The dashboard's words, in the user's language. They are kept in one properties file for each topic. */
public final class Messages {
    static final List<String> TOPICS = List.of("messages", "settings", "metrics", "events", "refusals");

    private static volatile List<ResourceBundle> bundles = load(Locale.getDefault());

    private Messages() {}

    /** Changes the language of whatever is built from now on. */
    public static void use(Locale locale) {
        bundles = load(locale);
    }

    /** The language that the words are in, which is English unless Chinese was asked for. */
    public static Locale locale() {
        return bundles.get(0).getLocale().getLanguage().equals("zh") ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
    }

    public static String in(Locale locale, String key) {
        return holderOf(key, load(locale)).getString(key);
    }

    public static String get(String key, Object... arguments) {
        String pattern = holderOf(key, bundles).getString(key);
        return arguments.length == 0 ? pattern : MessageFormat.format(pattern, arguments);
    }

    public static Optional<String> find(String key) {
        return holderOf(key, bundles).containsKey(key) ? Optional.of(get(key)) : Optional.empty();
    }

    /** Puts one sentence after another. Chinese has no space between them. */
    public static String sentences(String first, String second) {
        return get("sentences", first, second);
    }

    public static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String nameOf(Engine engine) {
        return get("engine." + engine.key());
    }

    /**
     * Finds the bundle with the key. If there is none it returns the first, whose {@code getString} names the missing
     * key.
     */
    private static ResourceBundle holderOf(String key, List<ResourceBundle> candidates) {
        return candidates.stream()
                .filter(bundle -> bundle.containsKey(key))
                .findFirst()
                .orElse(candidates.get(0));
    }

    private static List<ResourceBundle> load(Locale locale) {
        ResourceBundle.Control control =
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        return TOPICS.stream()
                .map(topic -> ResourceBundle.getBundle("synclab.ui." + topic, locale, control))
                .toList();
    }
}
