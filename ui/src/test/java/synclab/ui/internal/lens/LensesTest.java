package synclab.ui.internal.lens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;

class LensesTest {
    /** A lens that is declared but left out of the list would be missing from every menu, with no error. */
    @Test
    void everyLensThatHasWordsIsListedOnce() {
        List<String> hints = ResourceBundle.getBundle("synclab.ui.messages", Locale.ROOT).keySet().stream()
                .filter(key -> key.startsWith("lens.") && key.endsWith(".hint"))
                .toList();

        assertThat(Lenses.ALL)
                .as("Lenses.ALL")
                .map(lens -> "lens." + lens.key() + ".hint")
                .containsExactlyInAnyOrderElementsOf(hints);
    }
}
