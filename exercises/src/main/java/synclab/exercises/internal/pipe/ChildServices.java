package synclab.exercises.internal.pipe;

import java.util.List;
import synclab.exercises.child.Source;

/** The services that every child JVM offers. Calls address them as object number 0. */
public interface ChildServices {
    Compilation compile(List<Source> sources);

    /** Objects made from now on come from these classes. */
    void load(List<Compilation.CompiledClass> classes);
}
