package synclab.cli.internal.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypedArgumentsTest {
    @Test
    void javasArgumentsStandUnlessTheyMayHaveLostACharacter() {
        String[] fromJava = {"run", "??.toml"};

        assertThat(TypedArguments.choose("run 实验.toml", fromJava)).containsExactly("run", "实验.toml");
        assertThat(TypedArguments.choose("run ??.toml", fromJava)).isSameAs(fromJava);
        assertThat(TypedArguments.choose(null, fromJava)).isSameAs(fromJava);
    }

    @Test
    void quotesHoldAWordTogether() {
        assertThat(TypedArguments.split(" run  \"C:\\我的 课程\\a.toml\"\t--out=\"a b\"c \"\" \"open end"))
                .containsExactly("run", "C:\\我的 课程\\a.toml", "--out=a bc", "", "open end");
    }

    @Test
    void backslashesAreHalvedOnlyBeforeAQuote() {
        assertThat(TypedArguments.split("\\\\server\\a\\ name=\\\"课\\\" \"a b\\\\\" a\\\\\\\"b \"a\"\"b c\""))
                .containsExactly("\\\\server\\a\\", "name=\"课\"", "a b\\", "a\\\"b", "a\"b c");
    }

    @Test
    void aWildcardOutsideQuotesStandsForItsFilesIfThereAreAny(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("b.zip"));
        Files.createFile(folder.resolve("a.zip"));
        Files.createFile(folder.resolve("c.txt"));
        String in = '"' + folder.toString() + "\"/";

        assertThat(TypedArguments.split(in + "*.zip " + in + "\"*.zip\" " + in + "?.png " + in + "[*"))
                .containsExactly(
                        folder + "/a.zip", folder + "/b.zip", folder + "/*.zip", folder + "/?.png", folder + "/[*");
    }
}
