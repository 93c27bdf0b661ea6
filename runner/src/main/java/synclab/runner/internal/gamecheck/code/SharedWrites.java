package synclab.runner.internal.gamecheck.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds instructions that change an array, a collection or an object which a static field or the game object holds. It
 * follows values within one method, and blames only one that comes from such a field on every path.
 */
public final class SharedWrites {
    private static final Pattern CHANGES_RECEIVER = Pattern.compile(String.join(
            "|",
            "java/util/(concurrent/)?\\w+\\.(add|remove|put|offer|poll|compute|replace|retain|set)\\w*",
            "java/util/(concurrent/)?\\w+\\.(clear|sort|push|pop|merge|flip)",
            "java/util/((Splittable)?Random|random/\\w+)\\.next\\w*",
            "java/util/concurrent/atomic/\\w+\\.(set|\\w+And\\w+)"));

    private static final Pattern CHANGES_FIRST_ARGUMENT = Pattern.compile(
            "java/util/(Arrays|Collections)\\.(fill|sort|setAll|shuffle|reverse|swap|rotate|addAll|replaceAll|copy)");

    /** These return a part or a view of their receiver, and no copy. */
    private static final Pattern GIVES_PART = Pattern.compile("java/(util/\\w+|util/Map\\$Entry|lang/Iterable)\\."
            + "(get(First|Last|Value)?|peek\\w*|iterator|listIterator|next|values|keySet|entrySet|subList)");

    private final CallGraph graph;
    private final GameMethod method;

    private SharedWrites(CallGraph graph, GameMethod method) {
        this.graph = graph;
        this.method = method;
    }

    /** What only an initialiser, a constructor or {@code with} calls is left out, since that is how tables are filled. */
    public static List<Suspect> in(CallGraph graph) {
        Set<GameMethod> played = graph.steps();
        played.addAll(graph.reachedFrom("start", "things", "assemble", "leave", "join"));
        List<Suspect> suspects = new ArrayList<>();
        for (GameMethod method : played) {
            SharedWrites writes = new SharedWrites(graph, method);
            for (AbstractInsnNode instruction : method.node.instructions) {
                depthOfChanged(instruction)
                        .ifPresent(depth -> writes.holderOf(instruction, depth, Set.of())
                                .ifPresent(field -> suspects.add(writes.suspect(field, instruction))));
            }
        }
        return suspects;
    }

    /** Which operand an instruction changes, counting back from the last. */
    private static OptionalInt depthOfChanged(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            return OptionalInt.of(2);
        }
        if (opcode == Opcodes.PUTFIELD) {
            return OptionalInt.of(1);
        }
        if (instruction instanceof MethodInsnNode call) {
            String member = call.owner + "." + call.name;
            int arguments = Type.getArgumentCount(call.desc);
            if (member.equals("java/lang/System.arraycopy")) {
                return OptionalInt.of(2);
            }
            if (CHANGES_FIRST_ARGUMENT.matcher(member).matches()) {
                return OptionalInt.of(arguments - 1);
            }
            if (opcode != Opcodes.INVOKESTATIC
                    && CHANGES_RECEIVER.matcher(member).matches()) {
                return OptionalInt.of(arguments);
            }
        }
        return OptionalInt.empty();
    }

    /** The field that an operand comes from. {@code passed} keeps a loop such as {@code node = node.next} finite. */
    private Optional<FieldInsnNode> holderOf(AbstractInsnNode user, int depth, Set<AbstractInsnNode> passed) {
        if (passed.contains(user)) {
            return Optional.empty();
        }
        Set<AbstractInsnNode> further = new HashSet<>(passed);
        further.add(user);
        Optional<FieldInsnNode> holder = Optional.empty();
        for (AbstractInsnNode source : method.sourcesOf(user, depth)) {
            holder = holderOfResult(source, further);
            if (holder.isEmpty()) {
                break;
            }
        }
        return holder;
    }

    private Optional<FieldInsnNode> holderOfResult(AbstractInsnNode source, Set<AbstractInsnNode> passed) {
        if (source instanceof FieldInsnNode field) {
            if (field.getOpcode() == Opcodes.GETSTATIC) {
                return graph.declarerOf(field).map(declarer -> field);
            }
            return graph.isA(graph.gameClass(), field.owner) ? Optional.of(field) : holderOf(field, 0, passed);
        }
        if (source instanceof MethodInsnNode call
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && GIVES_PART.matcher(call.owner + "." + call.name).matches()) {
            return holderOf(call, Type.getArgumentCount(call.desc), passed);
        }
        return source.getOpcode() == Opcodes.AALOAD ? holderOf(source, 1, passed) : Optional.empty();
    }

    private Suspect suspect(FieldInsnNode field, AbstractInsnNode write) {
        boolean isStatic = field.getOpcode() == Opcodes.GETSTATIC;
        String owner = isStatic ? graph.declarerOf(field).orElseThrow() : graph.gameClass();
        return new Suspect(
                isStatic ? Suspect.Sort.STATIC_WRITE : Suspect.Sort.GAME_FIELD_WRITE,
                Suspect.simpleName(owner) + "." + field.name,
                method.placeOf(write));
    }
}
