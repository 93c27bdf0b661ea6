package synclab.ui.internal.lens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import synclab.stage.internal.words.StageFiles;

class LensesTest {
    /** A lens that is declared but left out of the list would be missing from every menu, with no error. */
    @Test
    void everyLensThatHasWordsIsListedOnce() {
        List<String> hints =
                StageFiles.words(List.of("messages/messages"), Locale.ENGLISH).stringPropertyNames().stream()
                        .filter(key -> key.startsWith("lens.") && key.endsWith(".hint"))
                        .toList();

        assertThat(Lenses.ALL)
                .as("Lenses.ALL")
                .map(lens -> "lens." + lens.key() + ".hint")
                .containsExactlyInAnyOrderElementsOf(hints);
    }
}
