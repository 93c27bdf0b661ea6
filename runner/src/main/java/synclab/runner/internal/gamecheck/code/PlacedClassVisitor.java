package synclab.runner.internal.gamecheck.code;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Visits a class, and knows which source file it came from. */
abstract class PlacedClassVisitor extends ClassVisitor {
    private String className = "";
    private @Nullable String sourceFile;

    PlacedClassVisitor(@Nullable ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        className = name;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public void visitSource(@Nullable String source, @Nullable String debug) {
        sourceFile = source;
        super.visitSource(source, debug);
    }

    /** The class's name, if it was compiled without its file's. */
    String file() {
        return sourceFile == null ? className : sourceFile;
    }

    /** Visits a method, and knows which line it has come to. */
    abstract static class PlacedMethodVisitor extends MethodVisitor {
        private final String file;
        private int line;

        PlacedMethodVisitor(String file, @Nullable MethodVisitor next) {
            super(Opcodes.ASM9, next);
            this.file = file;
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            super.visitLineNumber(number, start);
        }

        String place() {
            return line == 0 ? file : file + ":" + line;
        }
    }
}
