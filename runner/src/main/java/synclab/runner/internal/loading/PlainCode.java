package synclab.runner.internal.loading;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Tells whether a game only computes. Such a game has no way to start a thread, use reflection or change a setting of
 * the JVM, so it leaves nothing behind for a game that runs after it.
 */
final class PlainCode {
    /** The tags of the constant pool's fields, methods and interface methods. */
    private static final Set<Integer> MEMBER_TAGS = Set.of(9, 10, 11);

    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "synclab/core/(Hash|game/[\\w$]+)\\..*",
            "java/lang/(Object|Record|Enum|String|StringBuilder|CharSequence|Math|StrictMath|Iterable|Comparable)\\..*",
            "java/lang/(Boolean|Byte|Character|Short|Integer|Long|Float|Double|Number|AssertionError|\\w*Exception)\\..*",
            "java/lang/(System\\.(arraycopy|out|err)|Class\\.desiredAssertionStatus)",
            "java/lang/(runtime/ObjectMethods|invoke/LambdaMetafactory)\\..*",
            "java/io/PrintStream\\.print\\w*",
            "java/util/(\\w*(List|Map|Set|Deque|Queue|Iterator|Comparator|Statistics|Exception)|Map\\$Entry)\\..*",
            "java/util/(Arrays|Collections?|Objects|Optional\\w*|Random|(function|stream)/[\\w$]+)\\..*",
            "\\[.*\\.clone"));

    private PlainCode() {}

    /** The class files are all of the game's own, by binary name. */
    static boolean holdsFor(Map<String, byte[]> classes) {
        return classes.values().stream()
                .map(ClassReader::new)
                .allMatch(file -> !hasFinalizer(file) && usesOnlyHarmlessMembers(file, classes.keySet()));
    }

    /** A member that the game inherits counts too, since a subclass must name its parent's constructor. */
    private static boolean usesOnlyHarmlessMembers(ClassReader file, Set<String> ownClasses) {
        char[] buffer = new char[file.getMaxStringLength()];
        for (int item = 1; item < file.getItemCount(); item++) {
            int offset = file.getItem(item);
            if (offset > 0 && MEMBER_TAGS.contains(file.readByte(offset - 1))) {
                String owner = file.readClass(offset, buffer);
                String name = file.readUTF8(file.getItem(file.readUnsignedShort(offset + 2)), buffer);
                boolean isOwn = !owner.startsWith("java/") && ownClasses.contains(owner.replace('/', '.'));
                if (name.startsWith("parallel")
                        || !(isOwn || HARMLESS.matcher(owner + "." + name).matches())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The JVM runs a finalizer later, on a thread of its own. */
    private static boolean hasFinalizer(ClassReader file) {
        Set<String> methods = new HashSet<>();
        file.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        methods.add(name);
                        return null;
                    }
                },
                ClassReader.SKIP_CODE);
        return methods.contains("finalize");
    }
}
