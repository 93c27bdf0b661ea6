package synclab.runner.internal.gamecheck.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one of a game's classes so that it reports to the {@link Watch}. Only the checker's copies are rewritten so. */
final class WatchInserter extends PlacedClassVisitor {
    private static final String WATCH = Type.getInternalName(Watch.class);
    private static final String STRING = "Ljava/lang/String;";
    private static final String OBJECT = "Ljava/lang/Object;";

    private static final Pattern WALKS_RECEIVER =
            Pattern.compile("java/(lang/Iterable|util/(Collection|(Hash)?Set|(Hash|IdentityHash)?Map))"
                    + "\\.(iterator|spliterator|forEach|stream|toArray|keySet|values|entrySet)");

    private static final Pattern TAKES_ANY_TABLE =
            Pattern.compile("java\\.(lang\\.Iterable|util\\.(Collection|Set|Map))");

    /** These keep what they are given, so a view would end up in the game's state. */
    private static final Pattern WRAPS = Pattern.compile("(unmodifiable|synchronized|checked|newSetFrom).*");

    /** These put what they walk through in a table with an order of its own, or only ask what it holds. */
    private static final Pattern IGNORES_ORDER = Pattern.compile(
            "java/util/((Hash|Tree|Enum)?(Set|Map)\\.(<init>|copyOf|addAll|putAll)|\\w+\\.((contains|remove|retain)All|disjoint))");

    private static final Pattern SORTS = Pattern.compile("java/util/(Tree(Set|Map)\\.<init>|.*\\.(sort|sorted))");

    /** SyncLab sorts the things by id, and the others' answers are no part of the state. */
    private static final Pattern ORDER_BLIND_METHODS =
            Pattern.compile("(lambda\\$)?(things|scenery|bot|brokenRule)(\\$\\d+)?");

    private final Set<String> orderBlindPlaces;

    WatchInserter(ClassVisitor next, Set<String> orderBlindPlaces) {
        super(next);
        this.orderBlindPlaces = orderBlindPlaces;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new Instructions(name, super.visitMethod(access, name, descriptor, signature, thrown));
    }

    private final class Instructions extends PlacedMethodVisitor {
        private final String method;
        private final List<String> walks = new ArrayList<>();
        private boolean sorts;

        Instructions(String method, MethodVisitor next) {
            super(file(), next);
            this.method = method;
        }

        @Override
        public void visitInsn(int opcode) {
            super.visitInsn(opcode);
            if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
                reportWrite();
            }
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
            if (opcode == Opcodes.PUTSTATIC || (opcode == Opcodes.PUTFIELD && !method.equals("<init>"))) {
                reportWrite();
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            String member = owner + "." + name;
            sorts |= SORTS.matcher(member).matches();
            Suspect.ofCall(owner, name, descriptor, place()).ifPresent(this::reportRun);
            reportHashing(member, descriptor);
            if (opcode != Opcodes.INVOKESPECIAL
                    && WALKS_RECEIVER.matcher(member).matches()) {
                watchOperand(Type.getArgumentCount(descriptor));
                // The view is no HashMap or HashSet, so the call goes through the interface.
                String contract = owner.replaceFirst("(Identity)?Hash", "");
                super.visitMethodInsn(Opcodes.INVOKEINTERFACE, contract, name, descriptor, true);
            } else {
                watchArguments(owner, name, Type.getArgumentTypes(descriptor));
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
            if (member.equals("java/lang/System.currentTimeMillis")) {
                call("timeRead", "(J)J");
            }
            if (member.matches("java/(util/.*|lang/(System|StringBuilder|Iterable))\\.\\w+")) {
                reportWrite();
            }
        }

        @Override
        public void visitEnd() {
            if (sorts || ORDER_BLIND_METHODS.matcher(method).matches()) {
                orderBlindPlaces.addAll(walks);
            }
            super.visitEnd();
        }

        /** A class's own {@code hashCode} may use any other, since that only decides where a hash table keeps it. */
        private void reportHashing(String member, String descriptor) {
            boolean hashesTop = (member.endsWith(".hashCode") && descriptor.equals("()I"))
                    || member.matches("java/util/Objects\\.hash(Code)?");
            if (hashesTop && !method.equals("hashCode")) {
                super.visitInsn(Opcodes.DUP);
                super.visitLdcInsn(place());
                call("hashing", "(" + OBJECT + STRING + ")V");
            }
        }

        /** A table that is given to the JDK may be walked there, as by {@code new ArrayList<>(set)}. */
        private void watchArguments(String owner, String name, Type[] parameters) {
            if (!owner.startsWith("java/") || WRAPS.matcher(name).matches()) {
                return;
            }
            for (int depth = 0; depth < Math.min(2, parameters.length); depth++) {
                Type parameter = parameters[parameters.length - 1 - depth];
                if (parameter.getSize() > 1) {
                    return;
                }
                if (TAKES_ANY_TABLE.matcher(parameter.getClassName()).matches()) {
                    watchOperand(depth);
                    if (IGNORES_ORDER.matcher(owner + "." + name).matches()) {
                        orderBlindPlaces.add(place());
                    }
                }
            }
        }

        /** Passes the value at the top of the stack, or the one under it, through {@link Watch#using}. */
        private void watchOperand(int depth) {
            walks.add(place());
            if (depth == 1) {
                super.visitInsn(Opcodes.SWAP);
            }
            super.visitLdcInsn(place());
            call("using", "(" + OBJECT + STRING + ")" + OBJECT);
            if (depth == 1) {
                super.visitInsn(Opcodes.SWAP);
            }
        }

        private void reportRun(Suspect suspect) {
            super.visitLdcInsn(suspect.sort().name());
            super.visitLdcInsn(suspect.what());
            super.visitLdcInsn(suspect.place());
            call("ran", "(" + STRING.repeat(3) + ")V");
        }

        /** A static initialiser only fills tables, and a large one would outgrow the limit on a method's size. */
        private void reportWrite() {
            if (!method.equals("<clinit>")) {
                super.visitLdcInsn(place());
                call("wrote", "(" + STRING + ")V");
            }
        }

        private void call(String name, String descriptor) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, WATCH, name, descriptor, false);
        }
    }
}
