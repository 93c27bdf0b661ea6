package synclab.exercises.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

class WorkTest {
    private static final Lab LAB = Labs.named("prediction");
    private static final String ANSWER = "// 张三的作业\n" + LAB.answer("solution").text();
    private static final byte[] BYTES = ANSWER.getBytes(UTF_8);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "GBK, false", "UTF-16LE, true", "UTF-16LE, false", "UTF-16BE, true", "UTF-16BE, false"})
    void anyEncodingAndLineEndGivesTheSameText(String charset, boolean byteOrderMark) throws IOException {
        byte[] saved =
                ((byteOrderMark ? "\uFEFF" : "") + ANSWER.replace("\n", "\r\n")).getBytes(Charset.forName(charset));

        assertThat(read("MyPrediction.java", saved).answerTo(LAB).sources())
                .extracting(Source::text)
                .containsExactly(ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/b/c/myprediction.JAVA",
                "MyPrediction (1).java",
                "MyPrediction.java.txt",
                "作业\\第三次\\预测.java",
                "../../escaped.java",
                "/tmp/absolute.java"
            })
    void anAnswerIsFoundByWhatItSaysAndNothingIsWritten(String name) throws IOException {
        Work work = read("x.zip", zip(Map.of(name, BYTES, "__MACOSX/._MyPrediction.java", new byte[] {0, 5, 22, 7})));

        assertThat(work.answerTo(LAB).sources()).containsExactly(new Source(name.replace('\\', '/'), ANSWER));
        assertThat(work.problems()).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("x.zip");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ada", "ada.rar", "ada.ZIP", "ada.java"})
    void anArchiveIsKnownByItsContentAndMayHoldOthers(String name) throws IOException {
        byte[] nested = zip(Map.of("work/inner.tar.gz", tarGz("lab03/MyPrediction.java", BYTES)));

        assertThat(read(name, nested).answerTo(LAB).started()).isTrue();
    }

    @Test
    void workWinsOverAStarterAndARivalIsReported() throws IOException {
        Work work = read(
                "x.zip",
                zip(Map.of(
                        "src/lab03/MyPrediction.java",
                        LAB.starter().text().replace("\n", "\r\n").getBytes(UTF_8),
                        "mine/MyPrediction.java",
                        BYTES,
                        "mine/copy/MyPrediction.java",
                        BYTES,
                        "Old.java",
                        LAB.answer("snaps").text().getBytes(UTF_8))));

        assertThat(work.answerTo(LAB).doubt()).contains("graded mine/MyPrediction.java, not Old.java");
    }

    @Test
    void onlyTheHelpersThatAnAnswerNamesAreCompiledWithIt() {
        Work work = new Work(
                List.of(
                        new Source(
                                "lab03/MyPrediction.java",
                                "import util.Ring; class MyPrediction implements Prediction { Log log; Ring ring; }"),
                        new Source("lab03/Log.java", "final class Log { Entry first; }"),
                        new Source("lab03/Entry.java", "record Entry() {}"),
                        new Source("lab03/Scratch.java", "class Scratch { not java"),
                        new Source(
                                "lab03/Prediction.java",
                                "package synclab.exercises.api;\npublic interface Prediction {}"),
                        new Source("other/Log.java", "class Log {}"),
                        new Source("util/Ring.java", "package util;\npublic class Ring {}")),
                List.of(),
                List.of());

        assertThat(work.answerTo(LAB).sources())
                .extracting(Source::name)
                .containsExactly("lab03/MyPrediction.java", "lab03/Log.java", "util/Ring.java", "lab03/Entry.java");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import common.*;                   | package common; public class Ring {}
            import static common.Ring.*;       | package common; @Deprecated public  final class Ring {}
            import synclab.common.Ring;        | package synclab.common; public non-sealed interface Ring {}
            import a . b . Ring;               | /* class Old { */ package a.b; class First { char c = '{'; } public enum Ring {}
            import common.*; class Entry {}    | package common; public record Ring() {} class Entry {}
            """)
    void aHelperInAPackageThatLabsShareIsFoundHoweverItIsWritten(String opening, String helper) {
        Source answer = new Source(
                "src/lab03/MyPrediction.java", "package lab03; " + opening + " class MyPrediction { Ring ring; }");
        Source shared = new Source("src/shared/Ring.java", helper);
        Work work = new Work(List.of(new Source("backup/Ring.java", helper), answer, shared), List.of(), List.of());

        assertThat(work.answerTo(LAB).sources()).containsExactly(answer, shared);
    }

    @Test
    void aNameInACommentOrAStringBringsNoHelperIn() {
        Source answer =
                new Source("lab03/MyPrediction.java", "class MyPrediction { String s = \"Scratch\"; } // Scratch");
        Work work = new Work(
                List.of(answer, new Source("lab03/Scratch.java", "class Scratch { not java")), List.of(), List.of());

        assertThat(work.answerTo(LAB).sources()).containsExactly(answer);
    }

    @Test
    void whatExpandsWithoutBoundCostsOnlyItself() throws IOException {
        byte[] deep = zip(Map.of("1.zip", zip(Map.of("2.zip", zip(Map.of("3.zip", zip(Map.of("A.java", BYTES))))))));
        byte[] huge = new byte[65 << 20];
        Work work = read(
                "x.zip",
                zip(new TreeMap<>(
                        Map.of("Big.java", huge, "a.zip", deep, "bomb.zip", huge, "last/MyPrediction.java", BYTES))));

        assertThat(work.answerTo(LAB).started()).isTrue();
        assertThat(work.problems())
                .containsExactly(
                        "Big.java was not read: it is over 256 KB",
                        "a.zip/1.zip/2.zip was not read: archives are nested more than 3 deep",
                        "bomb.zip was not read: the archives expand to over 64 MB");
    }

    @Test
    void aDamagedOrUnknownArchiveIsNamed() throws IOException {
        assertThat(read("cut.zip", Arrays.copyOf(zip(Map.of("A.java", BYTES)), 90))
                        .problems())
                .singleElement()
                .asString()
                .startsWith("cut.zip was not read");
        assertThat(read("a.rar", "Rar!....".getBytes(UTF_8)).problems())
                .singleElement()
                .asString()
                .contains("ask for a zip");
    }

    private Work read(String name, byte[] bytes) throws IOException {
        return Work.read(Files.write(folder.resolve(name), bytes));
    }

    /** As a Chinese edition of Windows makes it. */
    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("GBK"))) {
            zip.setLevel(1);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] tarGz(String name, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            TarArchiveEntry entry = new TarArchiveEntry("./" + name);
            entry.setSize(content.length);
            tar.putArchiveEntry(entry);
            tar.write(content);
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
