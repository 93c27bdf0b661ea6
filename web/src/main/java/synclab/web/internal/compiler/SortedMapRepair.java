package synclab.web.internal.compiler;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Mends TeaVM's {@code TreeMap}, where a stand-in could not reach its private parts. */
public final class SortedMapRepair implements ClassHolderTransformer {
    private static final String MAP = "java.util.TreeMap";
    private static final String ITERATOR = MAP + "$EntryIterator";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(ITERATOR)) {
            keepRangeAfterRemoval(type);
        } else if (type.getName().equals(MAP)) {
            type.getMethods().stream()
                    .filter(method -> method.getName().startsWith("lambda$ensureRevertedComparator"))
                    .forEach(method -> reverseTheOrderInUse(method.getProgram()));
        }
    }

    /** A descending view reverses the comparator that the map was given, which is null for the natural order. */
    private static void reverseTheOrderInUse(Program comparison) {
        for (BasicBlock block : comparison.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof GetFieldInstruction read) {
                    read.setField(new FieldReference(MAP, "comparator"));
                }
            }
        }
    }

    /**
     * The iterator forgets where its range ends once it has removed an entry. So {@code headMap(tick).clear()} emptied the
     * whole map, and a client lost the baselines of its deltas.
     */
    private static void keepRangeAfterRemoval(ClassHolder type) {
        Program remove =
                type.getMethod(new MethodDescriptor("remove", void.class)).getProgram();
        for (BasicBlock block : remove.getBasicBlocks()) {
            if (block.getLastInstruction() instanceof ExitInstruction exit) {
                InvokeInstruction check = new InvokeInstruction();
                check.setType(InvocationType.SPECIAL);
                check.setInstance(remove.variableAt(0));
                check.setMethod(new MethodReference(ITERATOR, new MethodDescriptor("checkFinished", void.class)));
                exit.insertPrevious(check);
            }
        }
    }
}
