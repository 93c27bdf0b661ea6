package synclab.exercises.child;

import java.util.ArrayList;
import java.util.List;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/**
 * A compiled answer with one small change, made by one of PIT's mutators.
 *
 * @param line the source line that was changed
 * @param change what PIT did there
 */
public record Mutant(String line, String change, Compiled program) {
    /** PIT's "stronger" group, and besides that changed constants, swapped arguments and dropped calls and assignments. */
    private static final List<String> MUTATORS = List.of(
            "STRONGER",
            "NEGATE_CONDITIONALS",
            "REMOVE_CONDITIONALS",
            "INLINE_CONSTS",
            "REMOVE_INCREMENTS",
            "EXPERIMENTAL_ARGUMENT_PROPAGATION",
            "EXPERIMENTAL_NAKED_RECEIVER",
            "EXPERIMENTAL_MEMBER_VARIABLE",
            "NON_VOID_METHOD_CALLS");

    /** The compiler writes these for a record. */
    private static final List<String> GENERATED = List.of("toString", "hashCode", "equals");

    public static List<Mutant> allOf(Source source, Compiled original) {
        ClassByteArraySource jdk = ClassloaderByteArraySource.fromContext();
        ClassByteArraySource bytes = name -> original.classes().stream()
                .filter(file -> ClassName.fromString(file.name()).equals(ClassName.fromString(name)))
                .map(Compiled.ClassFile::bytes)
                .findFirst()
                .or(() -> jdk.getBytes(name));
        Mutater mutater = new GregorMutater(
                bytes, method -> !GENERATED.contains(method.getName()), Mutator.fromStrings(MUTATORS));
        List<String> lines = source.text().lines().toList();
        List<Mutant> mutants = new ArrayList<>();
        for (Compiled.ClassFile file : original.classes()) {
            for (MutationDetails mutation : mutater.findMutations(ClassName.fromString(file.name()))) {
                Compiled.ClassFile changed = new Compiled.ClassFile(
                        file.name(), mutater.getMutation(mutation.getId()).getBytes());
                mutants.add(new Mutant(
                        lines.get(mutation.getLineNumber() - 1).strip(),
                        mutation.getDescription().replaceAll("[\\w/]+/", ""),
                        new Compiled(
                                original.classes().stream()
                                        .map(each -> each.name().equals(file.name()) ? changed : each)
                                        .toList(),
                                List.of())));
            }
        }
        return mutants;
    }
}
