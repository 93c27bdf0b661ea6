package synclab.runner.internal.gamecheck.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Reads from the bytecode where the fields of a game's state get their values. */
public final class StateFields {
    private static final Pattern CLASS_IN_SIGNATURE = Pattern.compile("L([^;<]+)");

    /** What a field holds before anything is stored in it. */
    private static final String DEFAULT = "0";

    private final CallGraph graph;
    private final Set<GameMethod> steps;
    private final Set<Field> fields = new LinkedHashSet<>();

    private record Field(String owner, String name) {}

    /** An instruction whose result ends up in a field. */
    private record Value(GameMethod method, AbstractInsnNode instruction) {}

    /**
     * A field that would not survive being sent.
     *
     * @param name such as {@code Player.boost}
     * @param places the lines that change it and never ran
     */
    public record Unsent(String name, List<String> places) {}

    /** The state's classes are its own, by binary name, and those that their fields are declared to hold. */
    public StateFields(CallGraph graph, String stateClass) {
        this.graph = graph;
        this.steps = graph.steps();
        addFieldsOf(stateClass.replace('.', '/'), new HashSet<>());
    }

    /** A line on which a step changes the field of this name. Empty if the name is not of just one field. */
    public Optional<String> placeOfChange(String name, Reach reach) {
        List<Field> named =
                fields.stream().filter(field -> field.name().equals(name)).toList();
        return named.size() != 1
                ? Optional.empty()
                : valuesOf(named.get(0), steps).stream()
                        .filter(value -> reach.hasRun(value.instruction())
                                && value.instruction().getOpcode() != Opcodes.NEW
                                && !constantOf(value).equals(Optional.of(DEFAULT)))
                        .map(value -> value.method().placeOf(value.instruction()))
                        .findFirst();
    }

    /**
     * The fields that {@code things} never reads and {@code assemble} does not work out, but which a step changes in code
     * that has not run. Where it has run, comparing the states themselves is surer.
     */
    public List<Unsent> unsent(Reach reach) {
        Set<GameMethod> things = graph.reachedFrom("things");
        Set<GameMethod> assemble = graph.reachedFrom("assemble");
        List<Unsent> unsent = new ArrayList<>();
        for (Field field : fields) {
            if (things.stream().anyMatch(method -> reads(method, field))) {
                continue;
            }
            Set<Optional<String>> restored = valuesOf(field, assemble).stream()
                    .map(StateFields::constantOf)
                    .collect(Collectors.toSet());
            // A choice between two constants is worked out too.
            if (restored.contains(Optional.<String>empty()) || restored.size() > 1) {
                continue;
            }
            Optional<String> usual = restored.stream().findAny().orElse(Optional.of(DEFAULT));
            List<String> places = valuesOf(field, steps).stream()
                    .filter(value -> !reach.hasRun(value.instruction())
                            && !constantOf(value).equals(usual))
                    .map(value -> value.method().placeOf(value.instruction()))
                    .distinct()
                    .toList();
            if (!places.isEmpty()) {
                unsent.add(new Unsent(Suspect.simpleName(field.owner()) + "." + field.name(), places));
            }
        }
        return unsent;
    }

    private void addFieldsOf(String name, Set<String> seen) {
        for (ClassNode type : graph.classes()) {
            if ((graph.isA(type.name, name) || graph.isA(name, type.name)) && seen.add(type.name)) {
                for (FieldNode field : type.fields) {
                    if ((field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == 0) {
                        fields.add(new Field(type.name, field.name));
                        CLASS_IN_SIGNATURE
                                .matcher(field.signature == null ? field.desc : field.signature)
                                .results()
                                .forEach(held -> addFieldsOf(held.group(1), seen));
                    }
                }
            }
        }
    }

    /** What these methods store in a field, apart from copies of that same field. */
    private List<Value> valuesOf(Field field, Set<GameMethod> methods) {
        Set<Value> values = new LinkedHashSet<>();
        Set<AbstractInsnNode> followed = new HashSet<>();
        for (GameMethod method : methods) {
            for (AbstractInsnNode instruction : method.node.instructions) {
                if (is(instruction, Opcodes.PUTFIELD, field)) {
                    follow(new Value(method, instruction), 0, methods, followed, values);
                }
            }
        }
        return values.stream()
                .filter(value -> !isCopy(value.instruction(), field))
                .toList();
    }

    /** Follows an operand back through parameters, since a record's fields are all set in its constructor. */
    private void follow(
            Value user, int depth, Set<GameMethod> methods, Set<AbstractInsnNode> followed, Set<Value> values) {
        for (AbstractInsnNode source : user.method().sourcesOf(user.instruction(), depth)) {
            if (!(source instanceof GameMethod.Parameter parameter)) {
                values.add(new Value(user.method(), source));
            } else if (followed.add(parameter)) {
                List<Value> calls = callsOf(user.method(), methods);
                if (calls.isEmpty()) {
                    values.add(user);
                }
                calls.forEach(call -> follow(call, depthOf(parameter, user.method()), methods, followed, values));
            }
        }
    }

    /** A bridge only passes on what SyncLab gave it, and has no line of its own. */
    private List<Value> callsOf(GameMethod called, Set<GameMethod> methods) {
        return methods.stream()
                .filter(method -> (method.node.access & Opcodes.ACC_BRIDGE) == 0)
                .flatMap(method -> instructionsOf(method)
                        .filter(instruction -> instruction instanceof MethodInsnNode call
                                && call.name.equals(called.node.name)
                                && graph.calledBy(call).contains(called))
                        .map(call -> new Value(method, call)))
                .toList();
    }

    /** How many of a call's operands come after this parameter's. */
    private static int depthOf(GameMethod.Parameter parameter, GameMethod method) {
        int local = (method.node.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        int later = 0;
        for (Type type : Type.getArgumentTypes(method.node.desc)) {
            later += local > parameter.var ? 1 : 0;
            local += type.getSize();
        }
        return later;
    }

    /** Reading the field is a copy, and so is calling a method that does nothing else, such as a record's accessor. */
    private boolean isCopy(AbstractInsnNode source, Field field) {
        return is(source, Opcodes.GETFIELD, field)
                || graph.calledBy(source).stream()
                        .anyMatch(method -> instructionsOf(method).count() == 3 && reads(method, field));
    }

    private boolean reads(GameMethod method, Field field) {
        return instructionsOf(method).anyMatch(instruction -> is(instruction, Opcodes.GETFIELD, field));
    }

    private boolean is(AbstractInsnNode instruction, int opcode, Field field) {
        return instruction.getOpcode() == opcode
                && instruction instanceof FieldInsnNode access
                && access.name.equals(field.name())
                && graph.isA(access.owner, field.owner());
    }

    private static Stream<AbstractInsnNode> instructionsOf(GameMethod method) {
        return Stream.of(method.node.instructions.toArray()).filter(instruction -> instruction.getOpcode() >= 0);
    }

    /** Text that is the same for equal constants. Empty for a value that is worked out. */
    private static Optional<String> constantOf(Value value) {
        AbstractInsnNode source = value.instruction();
        int opcode = source.getOpcode();
        return switch (opcode) {
            case Opcodes.ACONST_NULL, Opcodes.ICONST_0, Opcodes.LCONST_0, Opcodes.FCONST_0, Opcodes.DCONST_0 ->
                Optional.of(DEFAULT);
            case Opcodes.BIPUSH, Opcodes.SIPUSH -> Optional.of(String.valueOf(((IntInsnNode) source).operand));
            case Opcodes.LDC -> Optional.of(String.valueOf(((LdcInsnNode) source).cst));
            case Opcodes.GETSTATIC -> Optional.of(((FieldInsnNode) source).name);
            default -> opcode <= Opcodes.DCONST_1 ? Optional.of("opcode " + opcode) : Optional.empty();
        };
    }
}
