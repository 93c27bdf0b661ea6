package synclab.exercises.child;

import java.util.List;
import synclab.exercises.internal.pipe.Compilation;

/** What the compiler made of some sources: classes, or else errors. */
public record Compiled(List<ClassFile> classes, List<String> errors) {
    @SuppressWarnings("ArrayRecordComponent") // It is only carried, never compared.
    record ClassFile(String name, byte[] bytes) {}

    static Compiled of(Compilation compilation) {
        return new Compiled(
                compilation.classes().stream()
                        .map(file -> new ClassFile(file.name(), file.bytes()))
                        .toList(),
                compilation.errors());
    }

    List<Compilation.CompiledClass> classesToSend() {
        return classes.stream()
                .map(file -> new Compilation.CompiledClass(file.name(), file.bytes()))
                .toList();
    }
}
