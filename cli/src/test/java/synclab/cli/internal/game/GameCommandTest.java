package synclab.cli.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;
import synclab.runner.internal.compiler.InMemoryCompiler;

class GameCommandTest {
    private Path folder;
    private Path source;

    @BeforeEach
    void init(@TempDir Path temporary) {
        folder = temporary.resolve("space race");
        source = folder.resolve("src/SpaceRace.java");
        assertThat(Outcome.of("game", "init", folder.toString()).out()).contains("runs with your rights");
    }

    @Test
    void theTemplatePassesWithNoWarningAndItsBotScores() {
        Outcome check = Outcome.of("game", "check", folder.toString(), "--scenarios", "6", "--frames", "150");
        Outcome run = Outcome.of("run", "--game", folder.toString(), "--json");

        assertThat(check.out()).contains("PASS  spacerace: 0 errors and 0 warnings");
        assertThat(List.of(check.code(), run.code())).containsOnly(0);
        assertThat(run.out()).containsPattern("\"score\": ?[1-9]");
    }

    @Test
    void theGameInTheManualPassesWithNoWarning() throws IOException {
        String manual = Files.readString(Path.of("../docs/your-game.md"));
        Files.writeString(source, StringUtils.substringBetween(manual, "```java\n", "```"));
        Files.writeString(folder.resolve("play.toml"), StringUtils.substringBetween(manual, "```toml\n", "```"));

        assertThat(Outcome.of("game", "check", folder.toString(), "--scenarios", "3", "--frames", "150")
                        .out())
                .contains("PASS  hop: 0 errors and 0 warnings");
        assertThat(Outcome.of("run", "--game", folder.toString()).code()).isZero();
    }

    @Test
    void aGameThatFailsExitsWith1AndOneThatCannotBeLoadedWith2() throws IOException {
        String template = Files.readString(source);
        Files.writeString(source, template.replace("get(player - 1)", "get(player)"));
        Outcome check = Outcome.of("game", "check", folder.toString(), "--json");
        assertThat(check.out())
                .contains("\"problem\":\"crash\"", "\"place\":\"SpaceRace.java:", "\"not_reached\":[\"SpaceRace.java:");
        assertThat(List.of(
                        check.code(),
                        Outcome.of("run", "--game", folder.toString()).code()))
                .containsOnly(1);

        Files.writeString(source, template + "}");
        assertThat(Outcome.of("game", "check", folder.toString()).code()).isEqualTo(2);
    }

    @Test
    void aScenarioAloneNeverLoadsTheGameBesideIt() {
        Outcome run = Outcome.of("run", folder.resolve("play.toml").toString());

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("--game");
    }

    @ParameterizedTest
    @CsvSource({"0", "10001"})
    void framesOutsideTheLimitAreRefused(String frames) {
        assertThat(Outcome.of("game", "check", folder.toString(), "--frames", frames)
                        .err())
                .contains("use 1 to 10000");
    }

    @Test
    void initOverwritesNothing() throws IOException {
        Files.writeString(source, "mine");

        assertThat(Outcome.of("game", "init", folder.toString()).out()).doesNotContain("Wrote");
        assertThat(source).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"kick, Kick", "my_2nd-go, My2ndGo", "ball, MyGame", "math, MyGame", "2048, MyGame", "乒乓, MyGame"})
    void theClassIsNamedAfterTheFolderIfThatWouldCompile(String folderName, String className) {
        assertThat(GameTemplate.classNameFor(folderName)).isEqualTo(className);
    }

    @Test
    void thePomNamesEveryJarThatTheRunnerNeeds() throws IOException {
        List<Path> needed = new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/test-classes/"))
                        .importPackages(
                                "synclab.core",
                                "synclab.net",
                                "synclab.lockstep",
                                "synclab.statesync",
                                "synclab.runner")
                        .stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getBaseComponentType())
                        .distinct()
                        .filter(type -> !type.isPrimitive() && !type.getName().startsWith("java"))
                        .map(type -> InMemoryCompiler.homeOf(type.reflect()))
                        .distinct()
                        .toList();

        assertThat(GameTemplate.libraries()).containsAll(needed);
        assertThat(Files.readString(folder.resolve("pom.xml")).split("<systemPath>", -1))
                .hasSize(GameTemplate.libraries().size() + 1);
    }
}
