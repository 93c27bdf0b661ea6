package synclab.exercises.internal.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.exercises.api.Prediction;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.referee.SuspectedMistakes;
import synclab.exercises.labs.CodeLabs;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** A class may rely on its handout's ranges, so the sequences must keep inside them. */
class SequenceGeneratorTest {
    private static final Map<Integer, Arguments> BY_LAB = new HashMap<>();

    /** The last column is how high the sequences must get, which is the top of the range wherever time allows. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            1,  step.0.players.size,       1,           64,             64
            1,  step.0.coins.size,         0,           1000,           1000
            1,  step.0.players.x,          0,           255000,         255000
            1,  step.0.scores,             0,           2000000000,     1000000000
            1,  step.2.wall,               1000,        255000,         255000
            1,  step.2.speed,              0,           255000,         100000
            1,  hash.0.coins.y,            0,           255000,         131072
            1,  hash.0.scores,             0,           2000000000,     1000000000
            2,  new.0,                     1,           64,             64
            2,  receive.1,                 1,           10001000,       200000
            2,  receive.2.size,            0,           5000,           5000
            3,  onSnapshot.0,              1,           2000000000,     2000000000
            3,  onSnapshot.2.x,            0,           255000,         100000
            4,  onSnapshot.0,              0,           2000000000,     2000000000
            4,  onSnapshot.1.y,            0,           255000,         250000
            4,  positionAt.0,              -60000,      2000000000,     2000000000
            5,  new.0,                     1,           64,             64
            5,  new.1,                     0,           128,            128
            5,  receive.1,                 1,           10001000,       20000
            6,  new.0,                     0,           15000,          15000
            6,  remember.0,                0,           2000000000,     1999000000
            6,  remember.1.size,           1,           64,             64
            6,  remember.1.x,              0,           255000,         250000
            6,  rewind.0.roundTripMs,      0,           2000000000,     2000000000
            6,  rewind.0.interpolationMs,  0,           2000,           2000
            7,  new.0,                     0,           255000,         255000
            7,  onLogin.1,                 1,           64,             64
            7,  admit.1,                   1,           2000000000,     2000000000
            7,  isLegalStep.0.x,           0,           255000,         255000
            8,  encode.0.payload.size,     0,           65523,          65523
            8,  encode.0.command,          0,           65535,          65535
            8,  encode.0.sequence,         0,           4294967295,     4294967295
            8,  decode.0.size,             0,           70000,          65536
            8,  read.0.size,               0,           70000,          70000
            9,  new.0,                     0,           65535,          65400
            9,  onSegment.0,               0,           65535,          65535
            9,  onSegment.1.size,          0,           1500,           1500
            10, new.0,                     1,           600000,         600000
            10, isDead.1,                  0,           10000000000000, 9000000000000
            10, isDead.2,                  1,           2000000000,     2000000000
            11, encode.0,                  1,           2000000000,     1999999999
            11, encode.1.size,             0,           6064,           1100
            11, encode.1.id,               1,           10000,          10000
            11, encode.1.position.y,       0,           255000,         100000
            11, encode.1.hits,             0,           2000000000,     1000000000
            11, visible.0.position.x,      0,           255000,         255000
            11, visible.2,                 0,           256000,         256000
            """)
    void anArgumentKeepsToItsRangeAndGetsFarIntoIt(int lab, String argument, long least, long most, long reached) {
        LongSummaryStatistics values = argumentsOf(lab).values.get(argument);

        assertThat(values.getMin()).isGreaterThanOrEqualTo(least);
        assertThat(values.getMax()).isBetween(reached, most);
    }

    /** The direct cases and the scenarios add a few thousand. */
    @ParameterizedTest
    @MethodSource("codeLabNumbers")
    void theHandoutSaysHowManyCallsToExpect(int lab) {
        Matcher stated = Pattern.compile("\\(about ([\\d,]+) calls\\)")
                .matcher(Labs.named("" + lab).handout());

        assertThat(stated.find()).isTrue();
        assertThat(Integer.parseInt(stated.group(1).replace(",", "")))
                .isBetween(argumentsOf(lab).calls, argumentsOf(lab).calls + 7000);
    }

    static IntStream codeLabNumbers() {
        return CodeLabs.all().stream().mapToInt(Lab::number);
    }

    private static Arguments argumentsOf(int number) {
        return BY_LAB.computeIfAbsent(number, unused -> {
            Arguments arguments = new Arguments();
            LabSequences.of(number, Labs.PUBLIC_SEED).forEach(arguments::play);
            return arguments;
        });
    }

    /** Notes every number that a class would be given, by method, position and field. */
    private static final class Arguments implements StudentClass {
        final Map<String, LongSummaryStatistics> values = new HashMap<>();
        int calls;

        <D> void play(Sequence<D> sequence) {
            D driver = sequence.start().apply(this);
            sequence.steps().forEach(step -> step.accept(driver));
        }

        @Override
        public <T> T make(Class<T> api, BiFunction<T, SuspectedMistakes, T> referee, Object... constructorArguments) {
            noteAll("new", constructorArguments);
            return api.cast(Proxy.newProxyInstance(
                    api.getClassLoader(), new Class<?>[] {api}, (proxy, method, given) -> {
                        calls++;
                        noteAll(method.getName(), given == null ? new Object[0] : given);
                        return CallQueue.placeholderFor(method.getReturnType());
                    }));
        }

        private void noteAll(String method, Object[] arguments) {
            for (int index = 0; index < arguments.length; index++) {
                note(method + "." + index, arguments[index]);
            }
        }

        private void note(String path, Object value) {
            if (value instanceof Number number) {
                values.computeIfAbsent(path, unused -> new LongSummaryStatistics())
                        .accept(number.longValue());
            } else if (value instanceof byte[] bytes) {
                note(path + ".size", bytes.length);
            } else if (value instanceof Collection<?> items) {
                note(path + ".size", items.size());
                items.forEach(item -> note(path, item));
            } else if (value instanceof Record && !(value instanceof Prediction.Mover)) {
                List.of(value.getClass().getRecordComponents())
                        .forEach(field -> note(path + "." + field.getName(), read(field, value)));
            }
        }

        private static Object read(RecordComponent field, Object value) {
            try {
                return field.getAccessor().invoke(value);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
