package synclab.runner.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.internal.lessons.LessonFiles;
import synclab.runner.scenario.Settings;

class LessonFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("synclab.runner.lesson.Lessons#builtInNames")
    void aCopyOfABuiltInLessonSaysTheSameEvenIfItsSyntaxNeedsTidying(String name) throws IOException {
        String toml = LessonFiles.textOf(name).orElseThrow();
        String untidy = "\uFEFF" + toml.replace("\nanswer = ", "\nanswer＝").replace("\n", "\r\n");
        Lesson builtIn = Lessons.builtIn(name);

        assertThat(untidy).contains("answer＝");
        assertThat(read(toml).texts()).isEqualTo(builtIn.texts());
        assertThat(read(untidy).texts()).isEqualTo(builtIn.texts());
    }

    @Test
    void fullWidthCharactersAreAsciiToTheProgramButStayAsTheyAreForTheStudent() throws IOException {
        Lesson lesson = read("""
                scenario = "rubber-band"
                set = ["network.latency_ms＝１００", "name=True？"]
                controls = ["network．latency_ms"]
                claims = ["start.desyncs ＝＝ ０"]
                answer = "２"
                [en]
                title = "T"
                question = "Q"
                choices = ["A", "B"]
                try = "T"
                why = '''
                True：（１）
                FALSE？｛甲．乙｝｛start．desyncs｝'''
                """);

        assertThat(lesson.start().get(Settings.NAME)).isEqualTo("True？");
        assertThat(lesson.controls()).containsExactly(Settings.named("network.latency_ms"));
        assertThat(lesson.claims()).hasSize(1);
        assertThat(lesson.answer()).isEqualTo(1);
        assertThat(lesson.text(Locale.ENGLISH).why()).isEqualTo("True：（１）\nFALSE？｛甲．乙｝{start.desyncs}");
    }

    private Lesson read(String toml) throws IOException {
        return Lessons.read(Files.writeString(folder.resolve("copy.toml"), toml));
    }
}
