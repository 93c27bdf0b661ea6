package synclab.web.internal.compiler;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Mends TeaVM's {@code ArrayDeque}. When a removal moves the later items back, its iterator steps forward where it should
 * step back too. So {@code removeIf} skipped items, and then read past the end.
 */
public final class DequeRepair implements ClassHolderTransformer {
    private static final String ITERATOR = "java.util.ArrayDeque$1";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(ITERATOR)) {
            return;
        }
        Program remove =
                type.getMethod(new MethodDescriptor("remove", void.class)).getProgram();
        for (BasicBlock block : remove.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getName().equals("modInc")) {
                    MethodReference forward = call.getMethod();
                    call.setMethod(new MethodReference(forward.getClassName(), "modDec", forward.getSignature()));
                }
            }
        }
    }
}
