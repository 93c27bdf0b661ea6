package synclab.runner.internal.gamecheck.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import synclab.core.game.Thing;

/** Rewrites one of a game's classes so that it reports to the {@link Watch}. Only the checker's copies are rewritten so. */
final class WatchInserter extends PlacedClassVisitor {
    private static final String WATCH = Type.getInternalName(Watch.class);
    private static final String STRING = "Ljava/lang/String;";
    private static final String OBJECT = "Ljava/lang/Object;";

    private static final String THING = Type.getDescriptor(Thing.class);

    private static final Pattern NAMES_COORDINATE = Pattern.compile("[xy]|.*[a-z][XY]");

    private static final Pattern GIVES_MILLIS =
            Pattern.compile("java/(lang/System\\.currentTimeMillis|time/Clock\\.millis)");

    private static final Pattern GIVES_TIME =
            Pattern.compile("java/(time/(\\w+\\.now|Clock\\.instant)|util/Calendar\\.getInstance)");

    private static final Pattern MAKES_DATE = Pattern.compile("java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V");

    private static final Pattern MAY_WRITE =
            Pattern.compile("java/(util/.*|lang/(System|StringBuilder|Iterable))\\.\\w+");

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
            if (opcode == Opcodes.PUTFIELD
                    && descriptor.equals("I")
                    && NAMES_COORDINATE.matcher(name).matches()) {
                super.visitInsn(Opcodes.DUP);
                super.visitInsn(name.endsWith("x") || name.endsWith("X") ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
                call("placing", "(IZ)V");
            }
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
            reportTime(owner, member, descriptor);
            if (owner.startsWith("synclab/core/game/")
                    && name.equals("at")
                    && descriptor.endsWith(THING)
                    && !method.equals("<clinit>")) {
                super.visitInsn(Opcodes.DUP);
                call("made", "(" + THING + ")V");
            }
            if (MAY_WRITE.matcher(member).matches()) {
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

        /** Passes the time that a call has just given through the watch, which may skew it. */
        private void reportTime(String owner, String member, String descriptor) {
            // In a constructor, the call might be super(), which leaves nothing on the stack.
            boolean newDate = MAKES_DATE.matcher(member + descriptor).matches() && !method.equals("<init>");
            if (GIVES_MILLIS.matcher(member).matches()) {
                call("timeRead", "(J)J");
            } else if (member.equals("java/lang/System.nanoTime")) {
                call("nanosRead", "(J)J");
            } else if (newDate || GIVES_TIME.matcher(member).matches()) {
                call("timeRead", "(" + OBJECT + ")" + OBJECT);
                super.visitTypeInsn(
                        Opcodes.CHECKCAST,
                        newDate ? owner : Type.getReturnType(descriptor).getInternalName());
            }
        }

        /** A class's own {@code hashCode} may use any other, since that only decides where a hash table keeps it. */
        private void reportHashing(String member, String descriptor) {
            boolean hashesTop = (member.endsWith(".hashCode") && descriptor.equals("()I"))
                    || member.equals("java/util/Objects.hash")
                    || member.equals("java/util/Objects.hashCode");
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
