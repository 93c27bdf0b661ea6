package synclab.exercises.internal.pipe;

import java.util.List;

/** The compiler's output as it crosses the pipe: classes, or else errors. Outside SyncLab it is seen as a {@code Compiled}. */
public record Compilation(List<CompiledClass> classes, List<String> errors) {
    /** The compiler ran out of stack, memory or time, and so reported no error of its own. */
    public static final Compilation TOO_COMPLEX =
            new Compilation(List.of(), List.of("the code is too deeply nested or too large to compile"));

    /** One class file, under its binary name. */
    @SuppressWarnings("ArrayRecordComponent")
    public // It is only carried, never compared.
    record CompiledClass(String name, byte[] bytes) {}
}
