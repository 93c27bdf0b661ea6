package synclab.runner.internal.loading;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one of a game's classes so that it keeps to its {@link Budget}. It guards against mistakes, not malice. */
final class BudgetInserter extends ClassVisitor {
    private static final String BUDGET = Type.getInternalName(Budget.class);

    private static final Pattern ENDS_THE_PROGRAM = Pattern.compile("java/lang/(System|Runtime)\\.(exit|halt)");

    /** A budget cannot stop a thread that waits, and knows nothing of other threads. */
    private static final Pattern WAITS_OR_FORKS = Pattern.compile(String.join(
            "|",
            "java/lang/Thread\\.(<init>|sleep|join)",
            "java/lang/Object\\.wait",
            "java/lang/System\\.in",
            "java/util/Timer\\..*",
            "java/util/concurrent/(Executors|CompletableFuture|ForkJoinPool|CountDownLatch|Semaphore|locks/\\w+)\\..*",
            "java/util/concurrent/\\w+\\.(sleep|take)",
            "java/util/.*\\.parallel(Stream)?"));

    private BudgetInserter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** {@code first} changes the class before the budget is put in. */
    static byte[] rewrite(byte[] classFile, UnaryOperator<ClassVisitor> first) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(classFile).accept(first.apply(new BudgetInserter(writer)), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new Instructions(super.visitMethod(access, name, descriptor, signature, thrown));
    }

    /** Nothing that it adds branches or leaves anything on the stack, so the method's stack maps stay true. */
    private static final class Instructions extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        Instructions(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            step();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) {
                step();
            }
            super.visitJumpInsn(opcode, target);
        }

        /** A switch at the end of a loop may jump straight back to its start. */
        @Override
        public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
            step();
            super.visitTableSwitchInsn(min, max, otherwise, targets);
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
            step();
            super.visitLookupSwitchInsn(otherwise, keys, targets);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            if (opcode == Opcodes.NEWARRAY) {
                allocate(1);
            }
            super.visitIntInsn(opcode, operand);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            if (opcode == Opcodes.ANEWARRAY) {
                allocate(1);
            }
            super.visitTypeInsn(opcode, type);
        }

        @Override
        public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
            allocate(dimensions);
            super.visitMultiANewArrayInsn(descriptor, dimensions);
        }

        /** What a game prints goes to stderr, since stdout may be carrying JSON. */
        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            refuseIfForbidden(owner, name);
            boolean stdout = owner.equals("java/lang/System") && name.equals("out");
            super.visitFieldInsn(opcode, owner, stdout ? "err" : name, descriptor);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            refuseIfForbidden(owner, name);
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle reference) {
                    refuseIfForbidden(reference.getOwner(), reference.getName());
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }

        private void refuseIfForbidden(String owner, String name) {
            String member = owner + "." + name;
            boolean exits = ENDS_THE_PROGRAM.matcher(member).matches();
            if (exits || WAITS_OR_FORKS.matcher(member).matches()) {
                super.visitLdcInsn("used " + member.replaceFirst(".*/", "").replace(".<init>", "") + ". "
                        + (exits
                                ? "Keep \"the game is over\" in the state instead"
                                : "A game may not wait or use threads. Count ticks in the state instead"));
                super.visitMethodInsn(Opcodes.INVOKESTATIC, BUDGET, "refuse", "(Ljava/lang/String;)V", false);
            }
        }

        private void step() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, BUDGET, "step", "()V", false);
        }

        /** The array's lengths are on the stack. Only the last two are counted. */
        private void allocate(int dimensions) {
            if (dimensions == 1) {
                super.visitInsn(Opcodes.DUP);
                super.visitInsn(Opcodes.ICONST_1);
            } else {
                super.visitInsn(Opcodes.DUP2);
            }
            super.visitMethodInsn(Opcodes.INVOKESTATIC, BUDGET, "allocate", "(II)V", false);
        }
    }
}
