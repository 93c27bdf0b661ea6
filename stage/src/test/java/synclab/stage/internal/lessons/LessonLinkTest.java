package synclab.stage.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.stage.internal.links.Link;

class LessonLinkTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "#lesson=old-news",
                "#lesson=old-news&part=try",
                "#lesson=old-news&part=why",
                "#lesson=old-news&part=why,far"
            })
    void aPlaceIsWrittenAsItWasRead(String fragment) {
        assertThat(LessonLink.of(Link.parse(fragment.toUpperCase(Locale.ROOT)))
                        .link()
                        .fragment())
                .isEqualTo(fragment);
    }

    @Test
    void aMistakeIsNamedWithItsFix() {
        assertThatThrownBy(() -> LessonLink.of(Link.parse("#lesson=old-new")))
                .hasMessageContaining("Did you mean old-news?");
        assertThatThrownBy(() -> LessonLink.of(Link.parse("#lesson=old-news&part=why,near")))
                .hasMessageContainingAll("why,near", "why,far");
    }
}
