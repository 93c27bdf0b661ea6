package synclab.exercises.internal.childjvm;

import java.util.List;
import synclab.exercises.api.Key;
import synclab.exercises.child.Source;
import synclab.exercises.internal.pipe.Compilation;
import synclab.runner.internal.compiler.InMemoryCompiler;

/** Compiles a student's sources against the labs' API, and gives the outcome in the form that crosses the pipe. */
final class LabCompiler {
    private static final int ERRORS_SHOWN = 5;

    private final InMemoryCompiler compiler = new InMemoryCompiler(Key.class);

    Compilation compile(List<Source> sources) {
        InMemoryCompiler.Output output = compiler.compile(sources.stream()
                .map(source -> new InMemoryCompiler.SourceText(source.name(), source.text()))
                .toList());
        if (!output.succeeded() && output.mistakes().isEmpty()) {
            return Compilation.TOO_COMPLEX;
        }
        return new Compilation(
                output.classes().entrySet().stream()
                        .map(file -> new Compilation.CompiledClass(file.getKey(), file.getValue()))
                        .toList(),
                output.mistakes().stream()
                        .limit(ERRORS_SHOWN)
                        .map(LabCompiler::describe)
                        .toList());
    }

    private static String describe(InMemoryCompiler.Mistake mistake) {
        return mistake.line() == 0
                ? mistake.message()
                : mistake.file() + ":" + mistake.line() + ": " + mistake.message() + "\n  | " + mistake.code();
    }
}
