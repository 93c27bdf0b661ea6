package synclab.runner.internal.measure;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import synclab.net.VirtualTime;
import synclab.runner.TraceEvent;
import synclab.runner.internal.effects.ThingWatch;

/** Where everything that happens in a run is written down: the tally, and the trace if there is one. */
public final class Journal {
    private final Tally tally = new Tally();
    private final VirtualTime time;
    private final @Nullable Consumer<TraceEvent> trace;
    private Explainer explainer = Explainer.NONE;
    private Optional<ThingWatch> things = Optional.empty();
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

    /** Has the effects and spawns on each screen turned into events. The grid game has none, and needs no watch. */
    public void watchThings(ThingWatch watch) {
        things = Optional.of(watch);
    }

    public Optional<ThingWatch> things() {
        return things;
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
            add(event.apply(time.nowMicros()));
        }
    }

    /** A report that comes in every tick asks this and then calls {@link #add}, to save making even a function. */
    boolean isTracing() {
        return trace != null;
    }

    void add(TraceEvent event) {
        if (trace != null) {
            trace.accept(event);
            explainer.follow(event).ifPresent(trace);
        }
    }
}
