package synclab.stage.internal.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StageWordsTest {
    @Test
    void chineseHasEveryMessageWithTheSameArguments() {
        for (String topic : StageWords.TOPICS) {
            Properties english = StageFiles.words(List.of(topic), Locale.ENGLISH);
            Properties chinese = StageFiles.words(List.of(topic), Locale.SIMPLIFIED_CHINESE);

            assertThat(chinese.stringPropertyNames())
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
            for (String key : english.stringPropertyNames()) {
                assertThat(argumentsOf(chinese.getProperty(key)))
                        .as(key)
                        .isEqualTo(argumentsOf(english.getProperty(key)));
            }
        }
    }

    @Test
    void noKeyIsInTwoTopics() {
        assertThat(StageWords.TOPICS.stream()
                        .flatMap(topic ->
                                StageFiles.words(List.of(topic), Locale.ENGLISH).stringPropertyNames().stream()))
                .doesNotHaveDuplicates();
    }

    private static Set<String> argumentsOf(String pattern) {
        assertThat(pattern).as("a plain apostrophe would quote what follows it").doesNotContain("'");
        return Pattern.compile("\\{\\d+")
                .matcher(pattern)
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }
}
