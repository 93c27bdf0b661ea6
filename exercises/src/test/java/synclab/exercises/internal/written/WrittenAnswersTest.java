package synclab.exercises.internal.written;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.course.HandIn;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Work;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

class WrittenAnswersTest {
    private static final List<String> QUESTIONS = List.of("Who *stalls*?", "Why the round trip? Say so.", "What next?");
    private static final Lab GATE = Labs.named("2");
    private static final Lab PREDICTION = Labs.named("3");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%d. ",
                "%d) ",
                "(%d) ",
                "（%d）",
                "%d、",
                "%d．",
                "%d: ",
                "Q%d ",
                "q%d. ",
                "Q%d:\n",
                "A%d: ",
                "**%d.** ",
                "**Q%d**: ",
                "## Question %d\n\n",
                "### %d\n",
                "Question %d - ",
                "第%d题 ",
                "问题%d：",
                "  %d.\t"
            })
    void anyUsualMarkStartsAnAnswer(String mark) {
        assertThat(split(mark.formatted(1) + "One\n" + mark.formatted(3) + "Three\n2.5 ms\n")
                        .answers())
                .hasSize(2)
                .hasEntrySatisfying(1, answer -> assertThat(answer.strip()).isEqualTo("One"))
                .hasEntrySatisfying(3, answer -> assertThat(answer.strip()).isEqualTo("Three\n2.5 ms"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. Who stalls?\nA\n2. Why the round\n   trip? Say so. B\n3. **What next?**\n\nC",
                "Who stalls?\nA\n\n> Why the round trip? Say so.\nB\nWhat next? C",
                "## 1. Who *stalls*?\n\n## 2. Why the round trip? Say so.\n\n## 3. What next?\n\n1. A\n2. B\n3. C",
                "Q1\nWho stalls?\nA\nQ3 C\nQ2 B",
                "一、A\n二、B\n三、C",
                "①A\n②B\n③C"
            })
    void pastedQuestionsAndOtherNumeralsAreLeftOut(String text) {
        assertThat(split(text)).isEqualTo(new SplitText(Map.of(1, "A", 2, "B", 3, "C"), ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Steps:\n   1. a\n   2. b",
                "Steps:\n1. a\n2. b",
                "Steps:\n1. a\n2. b\n3. c",
                "Steps:\n(1) a\n(2) b\n(3) c",
                "Code:\n```\n2. no\n## Question 2\n```",
                "An open fence:\n```",
                "It takes\n2 ticks, or\n12. That is all."
            })
    void aListOrCodeInsideAnAnswerStaysInIt(String first) {
        for (String mark : List.of("%d. ", "## Question %d\n")) {
            assertThat(split(mark.formatted(1) + first + "\n" + mark.formatted(2) + "B\n" + mark.formatted(3) + "C")
                            .answers())
                    .isEqualTo(Map.of(1, first, 2, "B", 3, "C"));
        }
    }

    @Test
    void whatCannotBeSplitIsKeptWhole() {
        assertThat(split("An essay.\n\nIn two parts."))
                .isEqualTo(new SplitText(Map.of(), "An essay.\n\nIn two parts."));
        assertThat(split("1. A\n1. B")).isEqualTo(new SplitText(Map.of(), "1. A\n1. B"));
        assertThat(split("By Ada\n1. A\n9. Z")).isEqualTo(new SplitText(Map.of(1, "A\n9. Z"), "By Ada"));
    }

    @Test
    void anAnswerKeepsWordsThatItSharesWithItsQuestion() {
        assertThat(split("1. Who stalls is everyone.").answers()).isEqualTo(Map.of(1, "Who stalls is everyone."));
    }

    @Test
    void aFolderOfAnotherLabIsLeftOutUnlessItHoldsThisLabsCode() throws IOException {
        Path first = Files.createDirectory(folder.resolve("lab01"));
        Files.writeString(first.resolve("answers.md"), "1. A");
        HandIn handIn = new HandIn("ada", List.of(folder), List.of());
        assertThat(new WrittenWork(handIn, List.of(PREDICTION)).isEmpty()).isTrue();
        Files.writeString(first.resolve("MyPrediction.java"), "");
        assertThat(new WrittenWork(handIn, List.of(PREDICTION)).on(PREDICTION).answers())
                .isEqualTo(Map.of(1, "A"));
    }

    @Test
    void anUntouchedWorkspaceHoldsNoWriting() {
        Workspace.init(folder, Labs.all(), "./synclab");
        assertThat(folder.resolve("src/lab03/answers.md")).content().contains("## 4. Name something");
        assertThat(read(folder).isEmpty()).isTrue();
        assertThat(WrittenFiles.in(folder.resolve("src/lab03"), PREDICTION)).isEmpty();
    }

    @Test
    void aLooseFileIsPlacedByItsHeadingsOrTheCodeBesideIt() throws IOException {
        Files.writeString(folder.resolve("all.md"), "# Lab 2: written answers  \n1. gate\n# Lab 3\n1. prediction\n");
        Files.writeString(folder.resolve("bo_1_2_Answers.TXT"), "Q2: 六个\r\n", StandardCharsets.UTF_16);
        Files.writeString(folder.resolve("bo_1_3_MyPrediction.java"), "class MyPrediction implements Prediction {}");
        Files.writeString(folder.resolve("bo_1_4_lab2.pdf"), "%PDF");
        WrittenWork work = read(folder);
        assertThat(work.on(GATE).answers()).isEqualTo(Map.of(1, "gate"));
        assertThat(work.on(GATE).unsplit()).isEmpty();
        assertThat(work.on(GATE).attachments()).containsExactly("bo_1_4_lab2.pdf");
        assertThat(work.on(PREDICTION).answers()).isEqualTo(Map.of(1, "prediction", 2, "六个"));
    }

    @Test
    void markdownIsCodeOnlyIfItIsTheWholeSubmission() throws IOException {
        Path file = Files.writeString(
                folder.resolve("answers.md"), "student = \"bo\"\nclass Mine implements Prediction {}\n");
        assertThat(Work.read(folder)).isEqualTo(new Work(List.of(), List.of("answers.md"), List.of()));
        assertThat(Work.read(file).answerTo(PREDICTION).started()).isTrue();
    }

    @Test
    void nothingThatAStudentWroteBecomesMarkup() throws IOException {
        String markup = "<img src=x onerror=\"f()\">";
        Path file = Files.writeString(folder.resolve("lab3.md"), markup + "\n1. </div>" + markup + " %s");
        WrittenWork work = new WrittenWork(new HandIn(markup, List.of(file), List.of()), List.of(PREDICTION));
        WrittenWork silent = new WrittenWork(new HandIn("bo", List.of(), List.of()), List.of(PREDICTION));
        MarkingPage.write(folder.resolve("page.html"), List.of(PREDICTION), List.of(work, silent));
        assertThat(folder.resolve("page.html"))
                .content(UTF_8)
                .contains("&lt;/div&gt;&lt;img src=x onerror=&quot;f()&quot;&gt; %s", "Wrote nothing (1): bo")
                .doesNotContain("<img");
    }

    @Test
    void thePageNotesALongAnswerThatTwoStudentsShareButNoShortOne() throws IOException {
        String text = "1. The replay covers every input that is on its way.\n2. Six\n";
        List<WrittenWork> works = new ArrayList<>();
        for (Map.Entry<String, String> own : Map.of(
                        "ada", text, "bo", text.replace("every ", "every\n"), "cy", text.replace("every", "each"))
                .entrySet()) {
            Path file = Files.writeString(folder.resolve(own.getKey() + "-lab3.md"), own.getValue());
            works.add(new WrittenWork(new HandIn(own.getKey(), List.of(file), List.of()), List.of(PREDICTION)));
        }

        MarkingPage.write(folder.resolve("page.html"), List.of(PREDICTION), works);

        assertThat(folder.resolve("page.html"))
                .content(UTF_8)
                .containsOnlyOnce("same text as ada<")
                .containsOnlyOnce("same text as bo<")
                .doesNotContain("same text as cy", ", cy</b>")
                .contains("Why must ack name the last input applied,");
    }

    private static WrittenWork read(Path path) {
        return new WrittenWork(new HandIn("ada", List.of(path), List.of()), Labs.all());
    }

    private static SplitText split(String text) {
        return SplitText.of(text, QUESTIONS);
    }
}
