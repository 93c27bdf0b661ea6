package synclab.runner.internal.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;

class GameFolderTest {
    /** {@code act} is on line 7, and the members go on line 11. */
    private static final String SOURCE = """
            import java.util.*;
            import synclab.core.game.*;
            public class Dot implements Playable<Integer> { // 一个点
                static final Kind DOT = Kind.named("dot");
                public List<Kind> kinds() { return List.of(DOT); }
                public Integer start(int players, long seed) { return 0; }
                public Integer act(Integer x, int player, int input) { ACT; return x + 1; }
                public Integer advance(Integer x) { return x; }
                public List<Thing> things(Integer x) { THINGS; return List.of(DOT.at(1, x, 0), DOT.at(2, 0, 0)); }
                public Integer assemble(List<Thing> things, Integer start) { return things.get(0).x(); }
                MEMBERS
            }
            """;

    private Path folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my game"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "GBK"})
    void aGameRunsHoweverItsSourceWasSaved(String charset) throws IOException {
        String text =
                (charset.equals("UTF-8") ? "\uFEFF" : "") + source("", "", "").replace("\n", "\r\n");
        Files.write(folder.resolve("Dot.java"), text.getBytes(Charset.forName(charset)));

        Result result = run();

        assertThat(result.passed()).isTrue();
        assertThat(result.nodes().get(0).world().position(1).x()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = 1 / (x - x) | act() threw ArithmeticException: / by zero
            while (x >= 0) {} | act() did not end within 5,000,000
            while (x >= 0) try { for (;;) {} } catch (Throwable t) {} | act() did not end within
            x = act(x, player, input) | act() overflowed the stack
            var all = new ArrayList<byte[]>(); while (x >= 0) all.add(new byte[1 << 20]) | act() made arrays of more than
            System.exit(0) | act() used System.exit
            try { Thread.sleep(99999); } catch (Exception e) {} | act() used Thread.sleep
            """)
    void aFaultInARunEndsItAndNamesTheLine(String statement, String message) throws IOException {
        write(statement, "", "");

        assertThat(run().checks().get(0).detail()).contains(message).endsWith("(Dot.java:7)");
    }

    @Test
    void aFloodOfThingsPointsAtTheMethodThatGaveIt() throws IOException {
        write("", "if (x > 3) return Collections.nCopies(10001, DOT.at(1, 0, 0))", "");

        assertThat(run().checks().get(0).detail())
                .contains("10001 things, such as dot")
                .endsWith("(Dot.java:9)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int x = y; | Dot.java, line 11: does not compile: cannot find symbol
            static int x = List.of(1).get(1); | static initialiser threw IndexOutOfBoundsException
            Dot() { while (DOT != null) {} } | constructor did not end
            public List<GameSetting> settings() { throw new Error("no"); } | settings() threw Error: no (Dot.java:11)
            public Dot with(Map<String, Integer> all) { return null; } | with() returned null (Dot.java:11)
            Dot(int speed) {} | Dot has no constructor without parameters
            static class Other extends Dot {} | several games: Dot, Dot$Other
            """)
    void aGameThatCannotBeLoadedIsBadInput(String members, String message) throws IOException {
        write("", "", members);

        assertThatThrownBy(new GameFolder(folder)::load)
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFaultWhileAScenarioIsCheckedIsBadInput() throws IOException {
        write("", "", """
                public List<GameSetting> settings() { return List.of(new GameSetting("n", 0, 1, 1, "")); }
                public Dot with(Map<String, Integer> all) { int n = 1 / all.get("n"); return this; }
                """);

        assertThatThrownBy(() -> run(Assignment.ofSet("game_settings.n=0"), Assignment.ofSet("game=dot")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("with() threw ArithmeticException: / by zero (Dot.java:12)");
    }

    @Test
    void aSaveIsNoticedOnceEvenIfItDoesNotCompile() throws IOException {
        write("", "", "");
        GameFolder game = new GameFolder(folder);
        assertThat(game.load().name()).isEqualTo("dot");
        assertThat(game.hasChanged()).isFalse();

        write("", "", "oops");

        assertThat(game.hasChanged()).isTrue();
        assertThatThrownBy(game::load).isInstanceOf(BadInput.class);
        assertThat(game.hasChanged()).isFalse();
    }

    private Result run(Assignment... assignments) {
        return Simulation.run(ScenarioInternals.get()
                .parse("test", "ticks = 5", new GameFolder(folder).load(), List.of(assignments)));
    }

    private void write(String act, String things, String members) throws IOException {
        Files.writeString(folder.resolve("Dot.java"), source(act, things, members));
    }

    private static String source(String act, String things, String members) {
        return SOURCE.replace("ACT", act).replace("THINGS", things).replace("MEMBERS", members);
    }
}
