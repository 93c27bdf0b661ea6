package synclab.runner.internal.causes;

import java.util.function.Consumer;
import synclab.runner.TraceEvent;

/** Passes a trace on, and follows each stall, correction and rollback with its cause. */
public final class Causes implements Consumer<TraceEvent> {
    private final Consumer<TraceEvent> trace;

    public Causes(Consumer<TraceEvent> trace) {
        this.trace = trace;
    }

    @Override
    public void accept(TraceEvent event) {
        trace.accept(event);
        if (event instanceof TraceEvent.Wait wait && wait.stall()) {
            Finding finding = new Finding(CauseKind.NOT_ARRIVED).with(Fact.FRAME, wait.frame());
            wait.waitingFor().stream().findFirst().ifPresent(player -> finding.with(Fact.PLAYER, player));
            trace.accept(finding.explaining(event));
        } else if (event instanceof TraceEvent.Corrected || event instanceof TraceEvent.Rollback) {
            trace.accept(new Finding(CauseKind.UNKNOWN).explaining(event));
        }
    }
}
