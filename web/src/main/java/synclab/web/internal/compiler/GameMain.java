package synclab.web.internal.compiler;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import synclab.web.internal.owngame.OwnGamePage;

/**
 * Makes the main class of a site with a user's game. It is written as bytecode and not as source, so no text of the
 * user's can be read as code, and it can name a class that has no package or is not public. In Java it would be:
 *
 * <pre>{@code
 * public static void main(String[] arguments) { OwnGamePage.start(Pong::new, "pong", ...); }
 * }</pre>
 */
final class GameMain {
    static final String NAME = "synclab.web.generated.Main";

    /** A constant holds 65,535 bytes, and a character takes up to three. */
    private static final int LONGEST_CONSTANT = 20_000;

    private static final Type SELF = typeNamed(NAME);
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type STRING = Type.getType(String.class);
    private static final Type CALLABLE = Type.getType(Callable.class);
    private static final Method CONSTRUCTOR = Method.getMethod("void <init>()");

    private GameMain() {}

    /** {@code texts} are the arguments of {@link OwnGamePage#start} after the first. */
    static byte[] of(String gameClass, List<String> texts) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(
                Opcodes.V17, Opcodes.ACC_PUBLIC, SELF.getInternalName(), null, OBJECT.getInternalName(), new String[] {
                    CALLABLE.getInternalName()
                });
        addMethod(type, 0, CONSTRUCTOR, code -> {
            code.loadThis();
            code.invokeConstructor(OBJECT, CONSTRUCTOR);
        });
        addMethod(type, 0, Method.getMethod("Object call()"), code -> construct(code, typeNamed(gameClass)));
        addMethod(type, Opcodes.ACC_STATIC, Method.getMethod("void main(String[])"), code -> {
            construct(code, SELF);
            texts.forEach(text -> push(code, text));
            Type[] parameters = Stream.concat(
                            Stream.of(CALLABLE), texts.stream().map(text -> STRING))
                    .toArray(Type[]::new);
            code.invokeStatic(Type.getType(OwnGamePage.class), new Method("start", Type.VOID_TYPE, parameters));
        });
        type.visitEnd();
        return type.toByteArray();
    }

    private static void addMethod(ClassWriter type, int access, Method method, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC | access, method, null, null, type);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    private static void construct(GeneratorAdapter code, Type type) {
        code.newInstance(type);
        code.dup();
        code.invokeConstructor(type, CONSTRUCTOR);
    }

    private static void push(GeneratorAdapter code, String text) {
        code.push("");
        for (int start = 0; start < text.length(); start += LONGEST_CONSTANT) {
            code.push(text.substring(start, Math.min(text.length(), start + LONGEST_CONSTANT)));
            code.invokeVirtual(STRING, Method.getMethod("String concat(String)"));
        }
    }

    private static Type typeNamed(String className) {
        return Type.getObjectType(className.replace('.', '/'));
    }
}
