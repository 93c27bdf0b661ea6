package synclab.runner.internal.gamecheck.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import synclab.core.game.Playable;
import synclab.runner.internal.loading.GameCode;

/** A game's classes, and which of their methods may call which. Classes have their internal names, with slashes. */
public final class CallGraph {
    private final String gameClass;
    private final Map<String, ClassNode> classes = new LinkedHashMap<>();
    private final Map<String, GameMethod> methods = new LinkedHashMap<>();

    public CallGraph(GameCode code, CodeScan scan) {
        gameClass = code.mainClass().replace('.', '/');
        for (String name : scan.classNames()) {
            ClassNode type = new ClassNode();
            new ClassReader(code.classFile(name).orElseThrow()).accept(type, 0);
            classes.put(type.name, type);
            type.methods.forEach(
                    method -> methods.put(keyOf(type.name, method.name, method.desc), new GameMethod(type, method)));
        }
    }

    static String keyOf(String owner, String name, String descriptor) {
        return owner + "." + name + descriptor;
    }

    String gameClass() {
        return gameClass;
    }

    Collection<ClassNode> classes() {
        return classes.values();
    }

    /** Whatever may run in a frame, between one state and the next. */
    Set<GameMethod> steps() {
        return reachedFrom("act", "advance", "fires", "target", "hit");
    }

    /** These methods of {@link Playable} and its optional interfaces, and all that they may call. */
    Set<GameMethod> reachedFrom(String... names) {
        Deque<GameMethod> waiting = new ArrayDeque<>();
        for (String name : names) {
            Stream.concat(Stream.of(Playable.class), Stream.of(Playable.class.getClasses()))
                    .flatMap(contract -> Stream.of(contract.getDeclaredMethods()))
                    .filter(method -> method.getName().equals(name))
                    .forEach(method -> inherited(gameClass, name, Type.getMethodDescriptor(method))
                            .ifPresent(waiting::add));
        }
        Set<GameMethod> reached = new LinkedHashSet<>();
        while (!waiting.isEmpty()) {
            GameMethod method = waiting.remove();
            if (reached.add(method)) {
                method.node.instructions.forEach(instruction -> waiting.addAll(calledBy(instruction)));
            }
        }
        return reached;
    }

    /** The game's methods that an instruction may call, or make a lambda of. */
    List<GameMethod> calledBy(AbstractInsnNode instruction) {
        List<GameMethod> called = new ArrayList<>();
        if (instruction instanceof MethodInsnNode call) {
            boolean virtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
            called.addAll(targets(call.owner, call.name, call.desc, virtual));
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            for (Object argument : lambda.bsmArgs) {
                if (argument instanceof Handle handle) {
                    boolean virtual =
                            handle.getTag() == Opcodes.H_INVOKEVIRTUAL || handle.getTag() == Opcodes.H_INVOKEINTERFACE;
                    called.addAll(targets(handle.getOwner(), handle.getName(), handle.getDesc(), virtual));
                }
            }
        }
        return called;
    }

    /** The class that declares a field, if it is one of the game's. */
    Optional<String> declarerOf(FieldInsnNode field) {
        return ancestry(field.owner)
                .filter(type -> type.fields.stream().anyMatch(each -> each.name.equals(field.name)))
                .map(type -> type.name)
                .findFirst();
    }

    /** Whether the first is the second or inherits from it, and both are the game's. */
    boolean isA(String name, String ancestor) {
        return ancestry(name).anyMatch(type -> type.name.equals(ancestor));
    }

    private List<GameMethod> targets(String owner, String name, String descriptor, boolean virtual) {
        Stream<String> receivers =
                virtual ? classes.keySet().stream().filter(type -> mayReceive(type, owner)) : Stream.of(owner);
        return receivers
                .flatMap(type -> inherited(type, name, descriptor).stream())
                .distinct()
                .toList();
    }

    /** A class that the game's class extends is taken to have no objects but the game. */
    private boolean mayReceive(String type, String owner) {
        return isA(type, owner) && (type.equals(gameClass) || !isA(gameClass, type));
    }

    private Optional<GameMethod> inherited(String owner, String name, String descriptor) {
        return ancestry(owner)
                .flatMap(type -> Stream.ofNullable(methods.get(keyOf(type.name, name, descriptor))))
                .findFirst();
    }

    private Stream<ClassNode> ancestry(String name) {
        return Stream.ofNullable(classes.get(name))
                .flatMap(type -> Stream.concat(
                        Stream.of(type),
                        Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                                .flatMap(this::ancestry)));
    }
}
