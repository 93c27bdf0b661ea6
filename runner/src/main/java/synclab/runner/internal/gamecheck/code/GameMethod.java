package synclab.runner.internal.gamecheck.code;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** One of a game's methods. It knows each instruction's line, and which instructions made its operands. */
final class GameMethod {
    final ClassNode owner;
    final MethodNode node;
    private @Nullable Frame<SourceValue> @Nullable [] frames;

    /** Stands for the value that a method is given in a local variable. No method holds such an instruction. */
    static final class Parameter extends VarInsnNode {
        Parameter(int local) {
            super(Opcodes.ALOAD, local);
        }
    }

    GameMethod(ClassNode owner, MethodNode node) {
        this.owner = owner;
        this.node = node;
    }

    String file() {
        return requireNonNullElse(owner.sourceFile, owner.name);
    }

    /** It is 0 if the class was compiled without line numbers. */
    int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode each = instruction; each != null; each = each.getPrevious()) {
            if (each instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    String placeOf(AbstractInsnNode instruction) {
        int line = lineOf(instruction);
        return line == 0 ? file() : file() + ":" + line;
    }

    /** What may have made an operand, through any local variables. The last operand has depth 0. */
    List<AbstractInsnNode> sourcesOf(AbstractInsnNode instruction, int depth) {
        if (frames == null) {
            try {
                frames = new Analyzer<>(new Sources()).analyze(owner.name, node);
            } catch (AnalyzerException e) {
                throw new IllegalStateException(e);
            }
        }
        Frame<SourceValue> frame = frames[node.instructions.indexOf(instruction)];
        return frame == null
                ? List.of()
                : frame.getStack(frame.getStackSize() - 1 - depth).insns.stream()
                        .sorted(Comparator.comparingInt(node.instructions::indexOf))
                        .toList();
    }

    private static final class Sources extends SourceInterpreter {
        Sources() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return new SourceValue(type.getSize(), new Parameter(local));
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(instruction, value);
        }
    }
}
