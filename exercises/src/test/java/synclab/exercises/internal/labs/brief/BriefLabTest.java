package synclab.exercises.internal.labs.brief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.GraderTools;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.labs.design.DesignChallenge;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

class BriefLabTest {
    private static final BriefLab LAB = new BriefLab(new Variant("check", "student24"));

    /** A stored workspace must keep its lab. There is one student for each client. */
    @ParameterizedTest
    @CsvSource({
        "student14, BRAWLER, 34c88a0eace7",
        "student27, STRATEGY, 731530c080e3",
        "student24, DUNGEON, 61d98967f251",
        "student20, HOCKEY, 783bcc44cf40"
    })
    void aVariantStaysAsItIs(String student, Client client, String digest) {
        Variant variant = new Variant("check", student);
        BriefLab lab = variant.equals(LAB.variant()) ? LAB : new BriefLab(variant);

        assertThat(lab.proven().brief().client()).isEqualTo(client);
        assertThat(DigestUtils.sha256Hex(lab.starters().get(0).text())).startsWith(digest);
    }

    /** The first sound draw for this id is a dungeon that this design meets. */
    @Test
    void aRuleOfThumbDoesNotMeetABrief() {
        Design guess = Design.on("statesync")
                .with(Knob.SNAPSHOT_EVERY, 3)
                .with(Knob.INTERPOLATION, 150)
                .with(Knob.EXTRAPOLATION, 100)
                .with(Knob.INPUT_BUFFER, 1)
                .with(Knob.DELTA, true)
                .with(Knob.QUANTUM, 10);
        ClientBrief brief = ProvenBrief.of(new Variant("8046f161518a913ffa84f15a", "2027114"))
                .brief();
        assertThat(brief.client()).isEqualTo(Client.DUNGEON);
        assertThat(brief.isMetBy(guess)).isFalse();
    }

    @Test
    void theStartersSettingsAreSyncLabsDefaults() {
        Scenario empty = Scenarios.parse("empty", "", List.of());

        assertThat(Knob.values())
                .allMatch(knob -> knob.setting().valueIn(empty).orElseThrow().equals(knob.atFirst()));
    }

    @Test
    void theHandoutStatesEachBudget() {
        LAB.proven()
                .brief()
                .limits()
                .forEach((figure, limit) -> assertThat(LAB.material("README.md"))
                        .contains("`" + figure.metric().key() + "` | " + limit + " |"));
    }

    /** Each row replaces a pattern in the solution. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (?m)^#.*                 | ''                                     | ''
            (?s)\\[expect].*          | ''                                     | ''
            seed = \\d+               | seed = 0                               | ''
            \\[statesync]             | [statesync];reconciliation = "replay"  | ''
            \\[statesync]             | [statesync];reconciliation = "off"     | changes-brief
            \\[statesync]             | [statesync];interest_radius = 1        | changes-brief
            (?m)^ticks = \\d+         | ticks = 10000000                       | changes-brief
            (?m)^ticks =             | stop_ms = 1;ticks =                    | changes-brief
            \\[network]               | [network];ping_log = "ping.txt"        | unreadable
            engine = .*              | engine = "echo"                        | value-not-allowed
            """)
    void onlyTheFreeSettingsCount(String pattern, String replacement, String mistake) {
        String solution = LAB.answer("solution").get(0).text();
        String edited = solution.replaceAll(pattern, replacement.replace(';', '\n'));

        assertThat(edited).isNotEqualTo(solution);
        assertThat(marksOf(edited))
                .extracting(mark -> mark.failure().map(Failure::mistake).orElse(""))
                .containsOnly(mistake);
    }

    @Test
    void loosenedExpectationsEarnNothing() {
        String doctored =
                LAB.starters().get(0).text().replaceAll("\"[<>]= \\d+\"", "\">= 0\"") + "desyncs = \">= 0\"\n";

        assertThat(marksOf(doctored)).noneMatch(Mark::passed);
    }

    @Test
    void aRenamedAnswerIsFoundAndIsNotTakenForLab12s() {
        String answer = LAB.answer("solution").get(0).text();
        Source design = Labs.named("design").starter();

        assertThat(LAB.recognises(new Source("mine.toml.txt", answer))).isTrue();
        assertThat(LAB.recognises(new Source("ada_12_34_brief-1.toml", answer.replace(Game.NAME, "mine"))))
                .isTrue();
        assertThat(LAB.recognises(new Source("brief.txt", LAB.material("README.md"))))
                .isFalse();
        assertThat(LAB.recognises(new Source("brief-12.toml", design.text()))).isFalse();
        assertThat(new DesignChallenge().recognises(new Source("mine.toml", answer)))
                .isFalse();
    }

    private static List<Mark> marksOf(String text) {
        try (GraderTools tools = new GraderTools()) {
            return LAB.mark(new MarkingJob(List.of(new Source("brief.toml", text)), 1, tools));
        }
    }
}
