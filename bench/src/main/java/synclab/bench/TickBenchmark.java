package synclab.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import synclab.runner.Result;
import synclab.runner.SyncLab;

/**
 * The time of one tick of a whole two-player game, with no trace, beside the {@link PlainLoop}. The warm-up is long
 * because Java's compiler needs six seconds or more of processor time to finish with one engine.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(TickBenchmark.TICKS)
@Warmup(iterations = 12, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class TickBenchmark {
    static final int TICKS = 50_000;

    /** Packets take three ticks, as in the plain loop. */
    private static final String GAME = "ticks = " + TICKS + "\n[network]\nlatency_ms = 150\n";

    @Benchmark
    public long baseline() {
        return PlainLoop.run(TICKS);
    }

    @Benchmark
    public long lockstep() {
        return play("engine=lockstep", "lockstep.input_delay=3");
    }

    /** With less delay than latency, so that it does roll back. */
    @Benchmark
    public long rollback() {
        return play("engine=rollback", "lockstep.input_delay=1");
    }

    @Benchmark
    public long statesync() {
        return play("engine=statesync");
    }

    private static long play(String... settings) {
        Result result = SyncLab.runText(GAME, settings);
        if (!result.passed()) {
            throw new IllegalStateException("A failed run proves nothing: " + result.checks());
        }
        return result.digest();
    }
}
