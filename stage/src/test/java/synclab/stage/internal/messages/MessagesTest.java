package synclab.stage.internal.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.runner.advise.Design;
import synclab.runner.advise.Reason;
import synclab.runner.internal.advise.AdviceWord;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Term;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.words.StageFiles;

class MessagesTest {
    private static final Properties ENGLISH = load(Locale.ENGLISH);
    private static final Properties CHINESE = load(Locale.SIMPLIFIED_CHINESE);

    @Test
    void chineseHasEveryMessageAndDescribesEveryBuiltIn() {
        Set<String> wanted = new TreeSet<>(ENGLISH.stringPropertyNames());
        Scenarios.builtInNames().forEach(name -> wanted.add("about." + name));

        Stream.of(Design.values()).forEach(design -> wanted.add("design." + design.key()));
        Stream.of(Reason.Kind.values()).forEach(kind -> wanted.add("reason." + kind.key()));
        Stream.of(AdviceWord.values()).forEach(word -> wanted.add(word.key()));
        Stream.of(ErrorCode.values()).forEach(code -> wanted.add(code.key()));
        Stream.concat(
                        Stream.of("read", "write", "replace"),
                        Stream.of(Unit.values()).map(Unit::label))
                .filter(english -> !english.isEmpty())
                .forEach(english -> wanted.add(new Term(english).key()));
        assertThat(CHINESE.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(wanted);
    }

    @Test
    void aTranslationShowsTheSameArguments() {
        for (String key : ENGLISH.stringPropertyNames()) {
            assertThat(argumentsOf(CHINESE.getProperty(key))).as(key).isEqualTo(argumentsOf(ENGLISH.getProperty(key)));
        }
    }

    @Test
    void aTranslatedReasonShowsTheAdvisersNumbers() {
        for (Reason.Kind kind : Reason.Kind.values()) {
            assertThat(argumentsOf(CHINESE.getProperty("reason." + kind.key())))
                    .as(kind.key())
                    .isEqualTo(argumentsOf(kind.pattern()));
        }
        for (AdviceWord word : AdviceWord.values()) {
            assertThat(argumentsOf(CHINESE.getProperty(word.key())))
                    .as(word.key())
                    .isEqualTo(argumentsOf(word.pattern()));
        }
    }

    private static Set<String> argumentsOf(String pattern) {
        String checked = new MessageFormat(pattern, Locale.ROOT).toPattern();
        return Pattern.compile("\\{\\d")
                .matcher(checked)
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }

    /** Joins the files of every topic in one language, and fails if two of them have the same key. */
    private static Properties load(Locale language) {
        Properties all = new Properties();
        for (String topic : Messages.TOPICS) {
            StageFiles.words(List.of("messages/" + topic), language)
                    .forEach((key, text) -> assertThat(all.put(key, text))
                            .as("%s is in two files", key)
                            .isNull());
        }
        return all;
    }
}
