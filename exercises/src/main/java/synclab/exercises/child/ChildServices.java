package synclab.exercises.child;

import java.util.List;

/** What every child offers as its object number 0. */
interface ChildServices {
    Compilation compile(List<Source> sources);

    /** Objects made from now on come from these classes. */
    void load(List<Compilation.CompiledClass> classes);
}
