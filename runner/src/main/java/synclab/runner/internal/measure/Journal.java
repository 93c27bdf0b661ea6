package synclab.runner.internal.measure;

import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.net.VirtualTime;
import synclab.runner.TraceEvent;

/** Where everything that happens in a run is written down: the tally, and the trace if there is one. */
public final class Journal {
    private final Tally tally = new Tally();
    private final VirtualTime time;
    private final @Nullable Consumer<TraceEvent> trace;
    private Explainer explainer = Explainer.NONE;
    private boolean trustsHashes;

    public Journal(VirtualTime time, @Nullable Consumer<TraceEvent> trace) {
        this.time = time;
        this.trace = trace;
    }

    /** Has causes added to the trace. The explainer is not even made if the run keeps no trace. */
    public void explainWith(Supplier<Explainer> newExplainer) {
        if (trace != null) {
            explainer = newExplainer.get();
        }
    }

    /** Says that every hash which a peer reports is its world's own, as it is unless a lab has replaced the game. */
    public void trustHashes() {
        trustsHashes = true;
    }

    boolean trustsHashes() {
        return trustsHashes;
    }

    public Explainer explainer() {
        return explainer;
    }

    public Tally tally() {
        return tally;
    }

    public long nowMicros() {
        return time.nowMicros();
    }

    /** Adds an event to the trace. The function gets the time, and is not called if the run keeps no trace. */
    public void trace(LongFunction<TraceEvent> event) {
        if (trace != null) {
            TraceEvent happened = event.apply(time.nowMicros());
            trace.accept(happened);
            explainer.follow(happened).ifPresent(trace);
        }
    }
}
