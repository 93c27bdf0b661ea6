package synclab.runner.internal.units;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Metric;

/**
 * Gives the unit that a {@link Metric} declares. {@code Metric} cannot have a public method for this, since a released
 * signature may not name the internal {@link Unit}.
 */
public final class MetricUnits {
    private static @Nullable Function<Metric, Unit> reader;

    private MetricUnits() {}

    /** {@code Metric} calls this as it is loaded, and so before anyone has a metric to ask about. */
    public static void readWith(Function<Metric, Unit> unitOfMetric) {
        reader = unitOfMetric;
    }

    public static Unit of(Metric metric) {
        return requireNonNull(reader).apply(metric);
    }
}
