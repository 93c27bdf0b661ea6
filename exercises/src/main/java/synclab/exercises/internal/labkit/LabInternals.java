package synclab.exercises.internal.labkit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/**
 * Goes between a {@link Lab} and its definition. A released signature may not name an internal type, so the released
 * package implements this class, and {@link Labs} installs that implementation as it is loaded.
 */
public abstract class LabInternals {
    private static @Nullable LabInternals installed;

    public static void install(LabInternals implementation) {
        installed = implementation;
    }

    public static LabDefinition definitionOf(Lab lab) {
        return get().unwrap(lab);
    }

    public static Lab labOf(LabDefinition definition) {
        return get().wrap(definition, Set.of());
    }

    /** The lab as a student sees it, if the course hides these checks. */
    public static Lab without(Lab lab, Set<String> checks) {
        return checks.isEmpty() ? lab : get().wrap(definitionOf(lab), checks);
    }

    /** Every lab that is built into this copy of SyncLab, the personal ones included. */
    public static List<Lab> builtIn() {
        return get().everyLab();
    }

    /** Empty unless the lab is personal. */
    public static Optional<Variant> variantOf(Lab lab) {
        return definitionOf(lab) instanceof PersonalLabDefinition personal
                ? Optional.of(personal.variant())
                : Optional.empty();
    }

    public static boolean isPersonal(Lab lab) {
        return variantOf(lab).isPresent();
    }

    /** That variant of a personal lab. Any other lab is the same for everyone. */
    public static Lab forVariant(Lab lab, Variant variant) {
        return definitionOf(lab) instanceof PersonalLabDefinition personal ? labOf(personal.forVariant(variant)) : lab;
    }

    protected abstract LabDefinition unwrap(Lab lab);

    protected abstract Lab wrap(LabDefinition definition, Set<String> checksLeftOut);

    protected abstract List<Lab> everyLab();

    private static LabInternals get() {
        // Reading a constant of Labs loads that class.
        requireNonNull(Labs.SOLUTIONS);
        return requireNonNull(installed);
    }
}
