package synclab.web.internal.compiler;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import synclab.web.internal.standins.Floats;

/**
 * Rounds the result of each {@code float} operation to 32 bits, as Java does. TeaVM keeps all 64, so the floating-point
 * fault would drift differently here, and not for the reason that it teaches.
 */
public final class FloatRounding implements ClassHolderTransformer {
    private static final MethodReference ROUND = new MethodReference(Floats.class, "round", float.class, float.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                roundIn(method.getProgram());
            }
        }
    }

    private static void roundIn(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof BinaryInstruction sum
                        && sum.getOperandType() == NumericOperandType.FLOAT
                        && !sum.getOperation().name().startsWith("COMPARE")) {
                    sum.setReceiver(roundedInto(sum.getReceiver(), instruction, program));
                } else if (instruction instanceof CastNumberInstruction cast
                        && cast.getTargetType() == NumericOperandType.FLOAT) {
                    cast.setReceiver(roundedInto(cast.getReceiver(), instruction, program));
                }
            }
        }
    }

    /** Returns a new variable, which is rounded into {@code result} just after the instruction. */
    private static Variable roundedInto(Variable result, Instruction instruction, Program program) {
        Variable exact = program.createVariable();
        InvokeInstruction round = new InvokeInstruction();
        round.setType(InvocationType.SPECIAL);
        round.setMethod(ROUND);
        round.setArguments(exact);
        round.setReceiver(result);
        round.setLocation(instruction.getLocation());
        instruction.insertNext(round);
        return exact;
    }
}
