package synclab.stage.internal.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.core.game.Buttons;
import synclab.runner.TraceEvent;
import synclab.runner.internal.causes.CauseKind;
import synclab.stage.internal.words.StageWords;

class ReasonsTest {
    /** Between them, these choose every subject and every variant of a sentence. */
    private static final List<Map<String, Long>> FACTS = List.of(
            Map.of("player", 2L, "frame", 26L, "covered_ms", 100L, "via", 0L),
            Map.of("player", 2L, "frame", 26L, "uplink", 2L),
            Map.of("player", 2L, "frame", 26L, "via", 1L, "actual", (long) 'X'),
            Map.of("frame", 26L, "guessed_frames", 8L, "via", 0L),
            Map.of("player", 1L, "number", 7L, "moves", 4L),
            Map.of("player", 1L, "ack", 7L));

    private static TraceEvent.Cause cause(String reason, Map<String, Long> facts) {
        return new TraceEvent.Cause(0, 1, reason, facts);
    }

    private static String english(String reason, Map<String, Long> facts) {
        return Reasons.explain(cause(reason, facts), StageWords.in(Locale.ENGLISH));
    }

    @ParameterizedTest
    @EnumSource
    void everyReasonIsShortAndIsInBothLanguages(CauseKind kind) {
        for (Map<String, Long> facts : FACTS) {
            assertThat(english(kind.reason(), facts).split(" ", -1)).hasSizeLessThanOrEqualTo(25);
            assertThat(Reasons.explain(cause(kind.reason(), facts), StageWords.in(Locale.CHINESE)))
                    .endsWith("。")
                    .doesNotContain("{");
        }
    }

    @Test
    void aPeersKeyGoesByItsFrameAndAClientsByItsNumber() {
        assertThat(english("lost", Map.of("player", 2L, "frame", 1026L)))
                .isEqualTo("The packet with P2’s key for frame 1026 was lost.");
        assertThat(english("lost", Map.of("player", 1L, "number", 7L)))
                .isEqualTo("The packet with P1’s key 7 was lost.");
    }

    @Test
    void theFactsLandInTheirPlaces() {
        assertThat(english("queue_full", Map.of("player", 2L, "frame", 9L, "downlink", 3L)))
                .isEqualTo("P3’s downlink was full, so the packet with P2’s key for frame 9 was thrown away.");
        assertThat(english("slow_link", Map.of("player", 2L, "frame", 9L, "trip_ms", 200L, "covered_ms", 100L)))
                .isEqualTo("P2’s key takes 200 ms to arrive, and the input delay covers only 100 ms.");
        assertThat(english("speed_mismatch", Map.of("player", 1L, "client_step", 100L, "server_step", 70L)))
                .contains("P1 by 0.07 cells on the server, but by 0.10");
        assertThat(english(
                        "wrong_guess", Map.of("player", 2L, "frame", 9L, "guessed", (long) 'L', "actual", (long) 'U')))
                .isEqualTo("It guessed “Left” as P2’s key for frame 9, but the real one was “Up”.");
    }

    @Test
    void aChordIsToldWholeAndSoIsAWrongField() {
        long chord = -(Buttons.UP | Buttons.JUMP | Buttons.aimed(90));

        assertThat(english("other_turned", Map.of("player", 1L, "other", 2L, "guessed", (long) 'L', "actual", chord)))
                .startsWith("P2 changed from “Left” to “Up+Jump at 90°”.");
        assertThat(english(
                        "hit_by_other",
                        Map.of("player", 1L, "other", 2L, "predicted.health", 100L, "authoritative.health", 75L)))
                .isEqualTo("P2’s shot hit P1. Only the server judges shots. P1’s “health” was 75, not 100.");
    }

    @ParameterizedTest
    @CsvSource({
        "slow_link slow_link lost, lost",
        "lost slow_link slow_link, lost",
        "slow_link slow_link late, slow_link",
        "sender_not_started sender_not_started slow_link, sender_not_started",
        "lost disconnected disconnected, disconnected"
    })
    void aWholeStallIsToldByItsMainCause(String ticks, String told) {
        MainCause main = new MainCause();

        List.of(ticks.split(" ", -1)).forEach(reason -> main.add(cause(reason, Map.of())));

        assertThat(main.get().map(TraceEvent.Cause::reason)).contains(told);
    }
}
