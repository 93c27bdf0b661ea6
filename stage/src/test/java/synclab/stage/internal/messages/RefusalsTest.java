package synclab.stage.internal.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.net.PacketId;
import synclab.runner.WholeFile;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.files.NotReplaced;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

class RefusalsTest {
    private static final List<String> NONSENSE = List.of(
            "statesync.authority=client statesync.prediction=false",
            "statesync.lag_compensation=true statesync.max_rewind_ms=1",
            "lockstep.fault=unsaved_state",
            "lockstep.fault=arrival_order",
            "player.1.role=spectator player.2.role=spectator",
            "player.1.role=spectator lockstep.topology=host",
            "player.1.start_ms=100 statesync.topology=listen",
            "player.2.role=spectator",
            "player.2.start_ms=200 player.2.leave_ms=100",
            "bots=1 player.1.cheat=impersonate",
            "player.1.start=10,0",
            "bots=5 world.size=2",
            "network.transport=tcp network.tamper_percent=5",
            "player.1.nat=cone",
            "change.1.player=3 change.1.loss_percent=5");

    @TempDir
    Path folder;

    @AfterEach
    void backToEnglish() {
        Messages.use(Locale.ENGLISH);
    }

    @Test
    void everyReasonThatTheControlsCanProvokeHasItsOwnMessage() {
        Scenario plain = Scenarios.parse("test", "", List.of());
        List<Throwable> refusals = new ArrayList<>(List.of(catchThrowable(() -> plain.withPlayerCount(65))));
        for (String settings : NONSENSE) {
            List<Assignment> assignments =
                    Stream.of(settings.split(" ")).map(Assignment::ofSet).toList();
            refusals.add(catchThrowable(() -> Scenarios.parse("test", "", assignments)));
        }

        List<String> adviceOnControls = Stream.of(ErrorCode.values())
                .flatMap(code -> Messages.find("refusal." + Messages.keyOf(code)).stream())
                .map(advice -> Messages.get("refusal", advice))
                .toList();

        assertThat(refusals.stream().map(refusal -> Refusals.explainEdit((BadInput) refusal)))
                .containsExactlyInAnyOrderElementsOf(adviceOnControls);
    }

    @Test
    void anotherReasonIsShownAsItIs() {
        assertThat(Refusals.explainEdit(new BadInput("something new"))).endsWith("something new");
    }

    @ParameterizedTest
    @EnumSource(ErrorCode.class)
    void everyCodeHasChineseWithTheSameArguments(ErrorCode code) {
        String chinese = Messages.in(Locale.SIMPLIFIED_CHINESE, code.key());

        assertThat(placeholdersOf(chinese)).isEqualTo(placeholdersOf(code.english()));
        if (code.english().matches(".*[a-z].*")) {
            assertThat(chinese).containsPattern("\\p{IsHan}");
        }
    }

    @Test
    void aBadValueIsToldWithItsFileLineAndUnit() throws IOException {
        Path file = write("game.toml", "ticks = 5\n[network]\nloss_percent = 1.234\n");
        assertTold(
                () -> Scenarios.read(file),
                file
                        + ", line 3: network.loss_percent: 1.234 has too many decimals. Use 0 to 100 (%), with up to 2 decimals.",
                file + "，第 3 行：network.loss_percent：1.234 的小数位数太多。可用的值：0 到 100（%），最多 2 位小数。");

        write("game.toml", "[[player]]\nstart = [-1, 0]\n");
        assertThat(inChinese(catchThrowable(() -> Scenarios.read(file)))).endsWith("（格）。");
    }

    @Test
    void theUsersOwnTextStaysAsTyped() throws IOException {
        Path file = write("game.toml", "[statesync]\nprediction = [\"it's {1} $0 ticks\", [1]]\n");
        assertTold(
                () -> Scenarios.read(file),
                file
                        + ", line 2: statesync.prediction: [\"it's {1} $0 ticks\", this kind of value] is not allowed here. Use true or false.",
                file + "，第 2 行：statesync.prediction：[\"it's {1} $0 ticks\", 这种类型的值] 不能用在这里。可用的值：true 或 false。");
    }

    @Test
    void aControlCharacterCannotBreakTheLine() throws IOException {
        Path file = write("game.toml", "[statesync]\nprediction = \"a\\nb\"\n");

        assertThat(inChinese(catchThrowable(() -> Scenarios.read(file)))).contains("\"a b\"");
    }

    @Test
    void aLessonGivesItsOwnLineAndThatOfItsScenario() throws IOException {
        Path scenario = write("game.toml", "\n\n[network]\nlatancy_ms = 5\n");
        Path lesson = write("lesson.toml", "answer = 1\nscenario = \"game.toml\"\n");
        assertTold(
                () -> Lessons.read(lesson),
                lesson + ", line 2: scenario: " + scenario
                        + ", line 4: network.latancy_ms: unknown key. Did you mean latency_ms?",
                lesson + "，第 2 行：scenario：" + scenario + "，第 4 行：network.latancy_ms：未知的键。你是想写 latency_ms 吗？");
    }

    @Test
    void aFailedWriteIsToldWithItsCauseAndWhereTheContentsWent() {
        Path file = folder.resolve("missing/game.toml");
        Path kept = folder.resolve("game.new-1.toml");
        BadInput cause = (BadInput) catchThrowable(() -> WholeFile.check(file));
        assertTold(
                () -> {
                    throw NotReplaced.report(file, kept, cause);
                },
                file + ": cannot write it (the file or its folder does not exist). Check the path, or choose another."
                        + " The new version is in " + kept + ".",
                file + "：无法写入（文件或它所在的文件夹不存在）。请检查路径，或另选一个。新版本已保存为 " + kept + "。");
    }

    @Test
    void anEditWithNoAdviceOfItsOwnGivesTheErrorItself() {
        Scenario plain = Scenarios.parse("test", "", List.of());
        BadInput error = (BadInput) catchThrowable(() -> plain.withDrop(Engine.LOCKSTEP, new PacketId(1, 1, 0, 0)));
        Messages.use(Locale.SIMPLIFIED_CHINESE);

        assertThat(Refusals.explainEdit(error)).isEqualTo("未作更改。修改后的场景：drop.to：节点不会给自己发数据包。请指定另一个节点。");
    }

    private static void assertTold(ThrowingCallable refused, String english, String chinese) {
        Throwable error = catchThrowable(refused);
        Messages.use(Locale.ENGLISH);

        assertThat(error).isInstanceOf(BadInput.class).hasMessage(english);
        assertThat(Refusals.explain(error)).isEqualTo(english);
        assertThat(inChinese(error)).isEqualTo(chinese);
    }

    private static String inChinese(Throwable error) {
        Messages.use(Locale.SIMPLIFIED_CHINESE);
        return Refusals.explain(error);
    }

    private static List<String> placeholdersOf(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
