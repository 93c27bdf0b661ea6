package synclab.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeTextTest {
    /** Everything that means something to TOML, or that is tidied when it is syntax. */
    private static final List<String> PIECES = List.of(
            "True", "FALSE", "？", "，", "＂", "＂＂＂", "＇", "＇＇＇", "＼", "＃", "＝", "\u3000", "\u00A0", "\uFEFF", "\"",
            "\"\"", "'", "''", "\\", "#", " = ", "$1", "实验", "n\u0303", "😀");

    private static final String UNTIDY = "ｔｉｃｋｓ ＝ ５ ＃ it's \"five\nworld.collisions = True\n";

    @Test
    void theLaterLinesOfAStringAreNotSyntax() {
        assertThat(nameIn("name = \"\"\"\nTrue or FALSE？\"\"\"\nticks = 5")).isEqualTo("True or FALSE？");
    }

    @Test
    void everyKindOfStringKeepsItsTextInAFileInAFlagAndWhenWrittenBack() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            String text = "x" + randomText(random) + (round % 2 == 0 ? "y" : round % 4 == 1 ? "\"" : "'");
            for (String string : spellingsOf(text)) {
                assertThat(nameIn("name = " + string)).as(string).isEqualTo(text);
                assertThat(nameSetBy(string)).as(string).isEqualTo(text);
                Scenario untidy = Scenarios.parse("test", "seed＝1\nname = " + string + "\n" + UNTIDY, List.of());
                assertThat(untidy.get(Settings.NAME)).as(string).isEqualTo(text);
                assertThat(untidy.get(Settings.TICKS)).isEqualTo(5);
                assertThat(nameIn(untidy.toToml())).as(string).isEqualTo(text);
            }
            assertThat(nameSetBy(text)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
    void aStringOfManyLinesKeepsThemAll(String lineEnd) {
        String text = "第一行，\n# True？\n\nkey ＝ ＂value＂\n";

        assertThat(Stream.of("\"\"\"", "'''"))
                .map(quotes -> (UNTIDY.replace("world.", "") + "why = " + quotes + "\n" + text + quotes)
                        .replace("\n", lineEnd))
                .map(toml -> Scenarios.toml("test", toml).getString("why"))
                .containsExactly(text, text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "＂True？＂",
                "＂True？\"",
                "＇True？＇",
                "'＇'\nTrue？''＇",
                "＂＂＂\nTrue？＂＂＂",
                "＇＇＇\nTrue？'''",
                "\"\"\"\nTrue？＂＂＂",
                "\"\"\"\\\n   True\\\n   ？\"\"\""
            })
    void fullWidthQuotesAndJoinedLinesKeepTheTextToo(String string) {
        assertThat(nameIn("name = " + string + "\n" + UNTIDY)).isEqualTo("True？");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "a" or "b"  | "a" or "b"
            'a' # 'b'   | 'a' # 'b'
            "C:\\new"   | C:\\new
            "C:\\lab"   | C:\\lab
            "open       | "open
            `#1`        | #1
            """)
    void aFlagsValueThatIsNoTomlStringIsTakenAsTyped(String typed, String name) {
        assertThat(nameSetBy(typed)).isEqualTo(name);
    }

    @Test
    void aByteOrderMarkOutsideFreeTextIsIgnored() {
        Scenario scenario = Scenarios.parse(
                "test",
                "\uFEFF\uFEFF# About\n\uFEFFengine = '\uFEFFrollback'\n'\uFEFFticks' = '5\uFEFF'",
                List.of(Assignment.ofSet("\uFEFFseed＝\uFEFF7")));

        assertThat(scenario.toToml()).contains("# About", "engine = \"rollback\"", "ticks = 5", "seed = 7");
    }

    @Test
    void aMistakeAfterAStringIsReportedOnItsOwnLine() {
        assertThatThrownBy(() -> nameIn("name = '''\nit's'''\nseed ＝ 1\nticks = = 5"))
                .hasMessageStartingWith("test, line 4: ticks");
    }

    private static String randomText(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(6, 0, PIECES.size()).forEach(piece -> text.append(PIECES.get(piece)));
        return text.toString();
    }

    /** Each of TOML's four kinds of string that can hold the text. */
    private static List<String> spellingsOf(String text) {
        String escaped = text.replace("\\", "\\\\");
        return Stream.of(
                        '"' + escaped.replace("\"", "\\\"") + '"',
                        "\"\"\"\n" + escaped.replace("\"\"\"", "\"\"\\\"") + "\"\"\"",
                        text.contains("'") ? "" : "'" + text + "'",
                        text.contains("'''") ? "" : "'''\n" + text + "'''")
                .filter(string -> !string.isEmpty())
                .toList();
    }

    private static String nameIn(String toml) {
        return Scenarios.parse("test", toml, List.of()).get(Settings.NAME);
    }

    private static String nameSetBy(String value) {
        return Scenarios.parse("test", "", List.of(Assignment.ofSet("name=" + value)))
                .get(Settings.NAME);
    }
}
