package synclab.exercises.internal.labkit;

import java.util.List;
import synclab.exercises.child.Source;

/**
 * The definition of a lab that differs for each student. Listing the labs constructs one, so whatever takes a run to
 * work out must wait until it is asked for.
 *
 * <p>The answers come from a class whose name ends in {@code Answers}, since a handout leaves those classes out.
 */
public abstract class PersonalLabDefinition extends DesignLabDefinition {
    private final Variant variant;

    protected PersonalLabDefinition(int number, String name, String title, String fileName, Variant variant) {
        super(number, name, title, fileName);
        this.variant = variant;
    }

    public final Variant variant() {
        return variant;
    }

    /** The same lab for another student. */
    public abstract PersonalLabDefinition forVariant(Variant other);

    @Override
    public abstract List<Source> starters();

    @Override
    protected abstract List<Source> filesOfAnswer(String which);
}
