package synclab.ui.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.ui.internal.chart.ChartCaption;

class SaveTargetTest implements FileDialogs {
    @TempDir
    Path folder;

    private final Deque<String> answers = new ArrayDeque<>();
    private final List<String> suggested = new ArrayList<>();

    @ParameterizedTest
    @EnumSource(FileType.class)
    void aMissingExtensionIsAdded(FileType kind) {
        answers.add("mine.v2");
        assertThat(SaveTarget.choose(this, kind, "a/b c")).contains(folder.resolve("mine.v2" + kind.extension));
        assertThat(suggested).containsExactly("a-b-c" + kind.extension);
    }

    @Test
    void aSuggestedNameKeepsItsCombiningMarks() {
        SaveTarget.choose(this, FileType.SCENARIO, "हिंदी man\u0303ana");
        assertThat(suggested).containsExactly("हिंदी-man\u0303ana.toml");
        assertThat(new ChartCaption("हिंदी", List.of(), "lag").fileName()).isEqualTo("हिंदी-lag");
    }

    @Test
    void anExtensionInCapitalsIsKept() {
        answers.add("mine.TOML");
        assertThat(SaveTarget.choose(this, FileType.SCENARIO, "duel")).contains(folder.resolve("mine.TOML"));
    }

    @Test
    void theDialogIsAskedAgainBeforeAnotherFileIsReplaced() throws IOException {
        Files.createFile(folder.resolve("mine.toml"));
        answers.add("mine");
        assertThat(SaveTarget.choose(this, FileType.SCENARIO, "duel")).isEmpty();
        assertThat(suggested).containsExactly("duel.toml", "mine.toml");
    }

    @Override
    public Optional<Path> chooseToOpen(FileType kind) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> chooseToSave(FileType kind, String suggestedName) {
        suggested.add(suggestedName);
        return Optional.ofNullable(answers.poll()).map(folder::resolve);
    }
}
