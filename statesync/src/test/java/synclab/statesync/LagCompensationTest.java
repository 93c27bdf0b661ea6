package synclab.statesync;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.wire.Command;
import synclab.core.wire.ViewTime;

/** Both players are at y = 100 t at the end of tick t. It is now tick 10, and player 1 shoots. */
class LagCompensationTest {
    /** A cap of 4 reaches back to tick 6. */
    @ParameterizedTest
    @CsvSource({
        "4, 9, 9, 0, 900, one snapshot",
        "4, 6, 9, 500, 750, a blend across lost snapshots",
        "4, 7, 8, 1500, 850, an extrapolation",
        "4, 5, 6, 500, 600, beyond the cap",
        "4, 0, 0, 0, 600, far beyond the cap",
        "4, 4, 9, 800, 800, within the cap though its older snapshot is not",
        "4, 1, 2, 8000, 900, an extrapolation into the cap from snapshots beyond it",
        "4, 8, 9, 2000, 1000, extrapolated up to the present",
        "4, 8, 9, 9000, 1000, the future",
        "4, 9, 6, 5000, 1000, snapshots in the wrong order",
        "4, 7, 8, -5000, 1000, a negative share",
        "4, 2147483647, 2147483647, 0, 1000, a tick that has not happened",
        "0, 9, 9, 0, 1000, no compensation"
    })
    void theOthersGoBackToWhereTheShooterSawThemAndTheShooterStays(
            int cap, int fromTick, int toTick, int permille, int y, String view) {
        World judged = afterNineTicks(cap).rewind(at(10), 1, new ViewTime(fromTick, toTick, permille));

        assertThat(judged).as(view).isEqualTo(at(10).withPosition(2, new Position(5000, y)));
    }

    /** The target is 590 off the row, and out of reach. Every client is told that it is 500 off. */
    @Test
    void aShotIsJudgedAgainstTheRoundedPositionThatWasSent() {
        Fixture.Options options = new Fixture.Options();
        options.start = Fixture.world(new Position(0, 0), new Position(5000, 590));
        options.rewindTicks = 4;
        options.quantum = 100;
        Fixture server = options.server();
        server.tick(1);
        server.receiveCommand(new Command(Input.FIRE, Optional.empty(), Optional.of(new ViewTime(1, 1, 0))));
        server.tick(1);
        assertThat(server.shots).map(Shot::hit).containsExactly(true);
    }

    @Test
    void aPlayerWhoHasSinceLeftCanBeHitAndOneWhoHadNotJoinedCannot() {
        World alone = at(10).withPlayer(2, Player.ABSENT);
        Rewinder rewinder = afterNineTicks(4);
        assertThat(rewinder.rewind(alone, 1, new ViewTime(9, 9, 0)).player(2)).isEqualTo(at(9).player(2));

        rewinder.remember(alone);
        assertThat(rewinder.rewind(at(11), 1, new ViewTime(10, 10, 0)).has(2)).isFalse();
    }

    /** The target is 500 off the row after tick 1, which is just in reach, and 10 further each tick. */
    @ParameterizedTest
    @CsvSource({"3, 1", "2, 0", "0, 0"})
    void theServerScoresAShotFromThreeTicksAgoOnlyIfTheCapAllows(int cap, int hits) {
        Fixture.Options options = new Fixture.Options();
        options.start = Fixture.world(new Position(0, 0), new Position(5000, 490));
        options.rewindTicks = cap;
        Fixture server = options.server();
        server.receiveInputs(2, 1, "DDD");
        server.tick(3);

        server.receiveCommand(new Command(Input.FIRE, Optional.empty(), Optional.of(new ViewTime(1, 1, 0))));
        server.tick(1);

        assertThat(server.shown.player(1).hits()).isEqualTo(hits);
        assertThat(server.shots).map(Shot::hit).containsExactly(hits == 1);
        assertThat(server.shown.position(2).y())
                .as("the present is not rewound")
                .isEqualTo(520);
    }

    private static Rewinder afterNineTicks(int cap) {
        Rewinder rewinder = Fixture.lagCompensation(cap);
        IntStream.rangeClosed(0, 9).forEach(tick -> rewinder.remember(at(tick)));
        return rewinder;
    }

    private static World at(int tick) {
        return Fixture.world(new Position(0, 100 * tick), new Position(5000, 100 * tick));
    }
}
