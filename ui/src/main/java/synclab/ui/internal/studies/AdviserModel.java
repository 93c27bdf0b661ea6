package synclab.ui.internal.studies;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import synclab.runner.advise.Advice;
import synclab.runner.advise.Adviser;
import synclab.runner.advise.Needs;
import synclab.runner.advise.Quantity;
import synclab.runner.batch.Workers;
import synclab.runner.scenario.BadInput;
import synclab.ui.internal.kit.BackgroundJob;

/** What the user has told the adviser, and its answer. */
public final class AdviserModel {
    public final BackgroundJob<Advice> job = new BackgroundJob<>();

    private Needs needs = Needs.USUAL;
    /** The text of each field that does not hold a number in its range. */
    private final Map<Quantity, String> mistyped = new EnumMap<>(Quantity.class);

    Needs needs() {
        return needs;
    }

    void startFrom(Needs workedCase) {
        mistyped.clear();
        change(workedCase);
    }

    /** Changes the needs, and drops the advice for the old ones, which would mislead. */
    void change(Needs changed) {
        needs = changed;
        job.forget();
    }

    String text(Quantity quantity) {
        return mistyped.getOrDefault(quantity, needs.exactly(quantity).toPlainString());
    }

    void type(Quantity quantity, String text) {
        try {
            Needs changed = needs.withTyped(quantity, text.strip());
            mistyped.remove(quantity);
            change(changed);
        } catch (BadInput outOfRange) {
            mistyped.put(quantity, text);
            job.forget();
        }
    }

    Set<Quantity> mistyped() {
        return Collections.unmodifiableSet(mistyped.keySet());
    }

    void ask() {
        Needs asked = needs;
        if (mistyped.isEmpty()) {
            job.start(progress -> Adviser.advise(asked, Workers.onAllCores(), progress));
        }
    }
}
