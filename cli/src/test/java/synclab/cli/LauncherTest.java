package synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the real script in a made-up checkout, with stand-ins for Maven and Java. Only the shell handles
 * the checkout's name, since a JVM in the C locale cannot.
 */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String CHECKOUT = """
            set -e
            here=$(pwd -P)
            root="$here/我的 课程"
            mkdir -p bin "$root/core/src/main" "$root/core/src/test" "$root/scenarios"
            cp "$LAUNCHER" "$root/synclab"
            printf '<module>%s</module>\\n' core web example >"$root/pom.xml"
            touch "$root/core/pom.xml" "$root/core/src/main/A.java" "$root/scenarios/a.toml"
            find "$root" -exec touch -t 200001010000 {} +
            cat >bin/mvn <<'END'
            #!/bin/sh
            echo "maven ran with $MAVEN_OPTS on $JAVA_HOME"
            [ -z "$BROKEN" ] && touch cli/target/launcher/synclab.jar
            END
            cat >bin/java <<'END'
            #!/bin/sh
            if [ "$1" = -XshowSettings:properties ]; then
                echo "    java.home = $JDK" >&2
                echo "    java.specification.version = ${VERSION:-17}" >&2
                exit
            fi
            printf '%s\\n' "java=$0" "cwd=$(pwd -P)" "$@"
            exit "${CODE:-0}"
            END
            chmod +x bin/*
            PATH="$here/bin:$PATH"
            unset JAVA_HOME JAVA_OPTS MAVEN_OPTS BROKEN CODE JDK VERSION
            """;
    private static final String JAR = "/我的 课程/cli/target/launcher/synclab.jar\n";

    @TempDir
    Path folder;

    @Test
    void itBuildsOnceAndOnlyOnStderr() throws Exception {
        Outcome outcome = shell("\"$root/synclab\" list; \"$root/synclab\" list");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.err()).containsOnlyOnce("maven ran");
        assertThat(outcome.out()).doesNotContain("maven", "Building").containsSubsequence(JAR, JAR);
    }

    @ParameterizedTest
    @CsvSource({
        "touch core/src/main/A.java, 2",
        "rm core/src/main/A.java, 2",
        "touch core/pom.xml, 2",
        "touch scenarios/a.toml, 2",
        "rm cli/target/launcher/synclab.jar, 2",
        "touch core/src/test/ATest.java, 1",
        "mkdir -p web/src/main; touch web/pom.xml, 1",
        "mkdir -p pong/src/main; touch pong/pom.xml, 1"
    })
    void itBuildsAgainOnlyIfTheProgramWouldChange(String edit, int builds) throws Exception {
        Outcome outcome = shell("cd \"$root\"; ./synclab; touch -t 200101010000 cli/target/launcher/built; " + edit
                + "; ./synclab; ./synclab");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.err()).doesNotContain("find:");
        assertThat(outcome.err().lines())
                .filteredOn(line -> line.startsWith("maven ran"))
                .hasSize(builds);
    }

    @Test
    void aFailedBuildIsExitThreeAndIsTriedAgain() throws Exception {
        Outcome outcome = shell("BROKEN=1 \"$root/synclab\" || echo \"exit $?\"; \"$root/synclab\"");

        assertThat(outcome.out()).startsWith("exit 3\n").containsOnlyOnce(JAR);
        assertThat(outcome.err()).containsSubsequence("the build failed", "maven ran");
    }

    @Test
    void argumentsTheFolderAndTheExitCodePassThrough() throws Exception {
        Outcome outcome = shell("CODE=1 \"$root/synclab\" run '我的 lab.toml' '' '*'");

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.out())
                .contains("cwd=" + folder.toRealPath() + "\n")
                .endsWith(JAR + "run\n我的 lab.toml\n\n*\n");
    }

    @Test
    void javaOptsAreSplitAtSpacesButNotExpanded() throws Exception {
        assertThat(shell("JAVA_OPTS='-Xmx64m  b*' \"$root/synclab\"").out()).contains("\n-Xmx64m\nb*\n-jar\n");
    }

    @Test
    void javaHomeBeatsThePath() throws Exception {
        assertThat(shell("mkdir 'my jdk'; cp -R bin 'my jdk'; JAVA_HOME=\"$here/my jdk\" \"$root/synclab\"")
                        .out())
                .contains("/my jdk/bin/java\n");
    }

    @Test
    void aJavaHomeWithNoJavaIsExitTwoWithTheFix() throws Exception {
        Outcome outcome = shell("JAVA_HOME=\"$here/gone\" \"$root/synclab\"");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("JAVA_HOME", "unset it").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"1.8, 8", "11, 11", "16, 16"})
    void anOldJavaIsNamedBeforeAnyBuild(String version, int name) throws Exception {
        Outcome outcome = shell("VERSION=" + version + " \"$root/synclab\"");

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err())
                .contains("needs Java 17", "this is Java " + name + " ")
                .hasLineCount(1);
    }

    @Test
    void mavenRunsOnTheJdkThatWillRunSyncLab() throws Exception {
        assertThat(shell("mkdir -p intel/bin; cp bin/java intel/bin/javac; JDK=\"$here/intel\" \"$root/synclab\"")
                        .err())
                .contains(" on " + folder.toRealPath() + "/intel\n");
    }

    @Test
    void aChainOfLinksLeadsBackToTheCheckout() throws Exception {
        assertThat(shell("ln -s \"$root/synclab\" first; ln -s ../first bin/second; second")
                        .out())
                .endsWith(JAR);
    }

    @Test
    void mavenKeepsTheUsersOptionsAndIsToldToPrintNoColourReset() throws Exception {
        assertThat(shell("MAVEN_OPTS=-Xmx1g \"$root/synclab\"").err())
                .contains("maven ran with -Djansi.noreset=true -Xmx1g");
    }

    private Outcome shell(String commands) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("test.sh"), CHECKOUT + commands + "\n");
        ProcessBuilder builder = new ProcessBuilder("sh", "test.sh").directory(folder.toFile());
        builder.environment()
                .put("LAUNCHER", Path.of("..", "synclab").toAbsolutePath().toString());
        return Outcome.of(builder, folder);
    }
}
