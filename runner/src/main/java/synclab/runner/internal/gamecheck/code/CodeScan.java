package synclab.runner.internal.gamecheck.code;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import synclab.runner.internal.loading.GameCode;

/**
 * Reads the bytecode that a game can reach, so that a suspect is found even on a line that no played frame runs. A
 * static method counts only if something refers to it, which leaves out a {@code main} that the author tries things in.
 */
public final class CodeScan {
    /** What one method does: the suspects in it, and the classes and methods that it refers to. */
    private record Body(List<Suspect> suspects, List<String> made, List<Member> used) {}

    private record Member(String owner, String name) {}

    private record ScannedClass(List<String> parents, Map<String, Body> statics, List<Body> instanceMethods) {}

    private final GameCode code;
    private final String gameClass;
    private final Map<String, Optional<ScannedClass>> classes = new LinkedHashMap<>();
    private final Set<Body> reached = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Body> waiting = new ArrayDeque<>();
    private final Set<Suspect> suspects = new LinkedHashSet<>();

    public CodeScan(GameCode code) {
        this.code = code;
        this.gameClass = code.mainClass().replace('.', '/');
        reachInstancesOf(gameClass);
        while (!waiting.isEmpty()) {
            Body body = waiting.remove();
            suspects.addAll(body.suspects());
            body.made().forEach(this::reachInstancesOf);
            body.used().forEach(this::reachStatic);
        }
    }

    public List<Suspect> suspects() {
        return List.copyOf(suspects);
    }

    /** The binary names of the game's own classes that it refers to. */
    public List<String> classNames() {
        return classes.entrySet().stream()
                .filter(entry -> entry.getValue().isPresent())
                .map(entry -> entry.getKey().replace('/', '.'))
                .toList();
    }

    private void reachInstancesOf(String name) {
        scanned(name).ifPresent(type -> {
            type.instanceMethods().forEach(this::reach);
            reach(type.statics().get("<clinit>"));
            type.parents().forEach(this::reachInstancesOf);
        });
    }

    private void reachStatic(Member member) {
        scanned(member.owner()).ifPresent(type -> {
            reach(type.statics().get("<clinit>"));
            reach(type.statics().get(member.name()));
            type.parents().forEach(parent -> reachStatic(new Member(parent, member.name())));
        });
    }

    private void reach(@Nullable Body body) {
        if (body != null && reached.add(body)) {
            waiting.add(body);
        }
    }

    private Optional<ScannedClass> scanned(String name) {
        return classes.computeIfAbsent(
                name,
                unused -> name.startsWith("[")
                        ? Optional.empty()
                        : code.classFile(name.replace('/', '.')).map(this::read));
    }

    private ScannedClass read(byte[] file) {
        ClassReader reader = new ClassReader(file);
        List<String> parents = new ArrayList<>(List.of(reader.getInterfaces()));
        parents.add(reader.getSuperName());
        ScannedClass type = new ScannedClass(parents, new HashMap<>(), new ArrayList<>());
        reader.accept(
                new PlacedClassVisitor(null) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        Body body = new Body(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
                        if ((access & Opcodes.ACC_STATIC) == 0) {
                            type.instanceMethods().add(body);
                        } else {
                            body = requireNonNullElse(type.statics().putIfAbsent(name, body), body);
                        }
                        return new Instructions(file(), name, body);
                    }
                },
                0);
        return type;
    }

    private final class Instructions extends PlacedClassVisitor.PlacedMethodVisitor {
        private final String method;
        private final Body body;

        Instructions(String file, String method, Body body) {
            super(file, null);
            this.method = method;
            this.body = body;
        }

        @Override
        public void visitInsn(int opcode) {
            // From IADD on, the arithmetic opcodes come in fours: int, long, float and double.
            boolean arithmetic = opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG && (opcode - Opcodes.IADD) % 4 >= 2;
            if (arithmetic || (opcode >= Opcodes.F2I && opcode <= Opcodes.D2F)) {
                body.suspects().add(new Suspect(Suspect.Sort.FLOATING_POINT, "float or double", place()));
            }
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            body.used().add(new Member(owner, "<clinit>"));
            String field = Suspect.simpleName(owner) + "." + name;
            // A name that starts with $ is a compiler's own. with() may fill in the copy that it returns.
            if (opcode == Opcodes.PUTSTATIC && !method.equals("<clinit>") && !name.startsWith("$")) {
                body.suspects().add(new Suspect(Suspect.Sort.STATIC_WRITE, field, place()));
            } else if (opcode == Opcodes.PUTFIELD && owner.equals(gameClass) && !method.matches("<init>|with")) {
                body.suspects().add(new Suspect(Suspect.Sort.GAME_FIELD_WRITE, field, place()));
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            Suspect.ofCall(owner, name, descriptor, place()).ifPresent(body.suspects()::add);
            if (owner.equals("java/lang/Math") && descriptor.matches("\\([DF]+\\).")) {
                body.suspects().add(new Suspect(Suspect.Sort.FLOATING_POINT, "float or double", place()));
            }
            if (name.equals("<init>")) {
                body.made().add(owner);
            } else {
                body.used().add(new Member(owner, name));
            }
        }

        /** A lambda or a method reference is a handle among the arguments. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle handle) {
                    visitMethodInsn(handle.getTag(), handle.getOwner(), handle.getName(), handle.getDesc(), false);
                }
            }
        }
    }
}
