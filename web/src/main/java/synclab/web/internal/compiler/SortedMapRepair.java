package synclab.web.internal.compiler;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Mends TeaVM's {@code TreeMap}, whose iterator forgets where its range ends once it has removed an entry. So {@code
 * headMap(tick).clear()} emptied the whole map, and a client lost the baselines of its deltas.
 */
public final class SortedMapRepair implements ClassHolderTransformer {
    private static final String ITERATOR = "java.util.TreeMap$EntryIterator";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(ITERATOR)) {
            return;
        }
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
