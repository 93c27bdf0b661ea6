package synclab.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DeterminismTest {
    /** The deliberate desyncs break these rules to teach them, and real sockets need the real clock. */
    private static final Predicate<String> BOUND = Pattern.compile(
                    "synclab\\.(?!lockstep\\.faults\\.|net\\.socket\\.)(core|net|lockstep|statesync)\\..*")
            .asMatchPredicate();

    @ParameterizedTest
    @EnumSource
    void theGameTheNetworkAndTheEnginesKeepTheBan(Ban ban) {
        List<String> classes =
                Product.CLASSES.stream().map(JavaClass::getName).filter(BOUND).toList();

        assertThat(classes).contains("synclab.core.Rules", "synclab.net.internal.link.Link");
        assertThat(classes.stream().flatMap(name -> ban.breachesIn(name).stream()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "FLOATING_POINT, HiddenArithmetic",
        "FLOATING_POINT, FloatField",
        "FLOATING_POINT, DoubleParameter",
        "FLOATING_POINT, BoxedDouble",
        "WALL_CLOCK, Millis",
        "WALL_CLOCK, NanosByReference",
        "WALL_CLOCK, Now",
        "THREADS, NewThread",
        "THREADS, Async",
        "THREADS, Parallel",
        "JDK_RANDOM, SeededRandom",
        "JDK_RANDOM, Shuffle",
        "HASH_ORDER, NewHashMap",
        "HASH_ORDER, HashSetByReference",
        "HASH_ORDER, SetOf",
        "HASH_ORDER, MapOf",
        "HASH_ORDER, ToSet",
        "HASH_ORDER, IdentityHash",
        "HASH_ORDER, EnumHash"
    })
    void anOffenderIsCaughtByItsOwnBanAlone(Ban ban, String offender) {
        assertThat(bansBrokenBy(Offenders.class.getName() + "$" + offender)).containsExactly(ban);
    }

    @Test
    void orderedCollectionsAndIntegersBreakNoBan() {
        assertThat(bansBrokenBy(Offenders.Innocent.class.getName())).isEmpty();
    }

    @Test
    void onlyTheFaultsAndTheSocketsAreExempt() {
        assertThat(BOUND)
                .accepts("synclab.lockstep.Faults", "synclab.core.faults.Any", "synclab.statesync.Client")
                .rejects("synclab.lockstep.faults.Any", "synclab.net.socket.Any");
    }

    private static List<Ban> bansBrokenBy(String className) {
        return Arrays.stream(Ban.values())
                .filter(ban -> !ban.breachesIn(className).isEmpty())
                .toList();
    }
}
