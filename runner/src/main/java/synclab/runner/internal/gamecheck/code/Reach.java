package synclab.runner.internal.gamecheck.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Records which parts of a game's steps have run, on any thread, until it is closed. It goes by blocks and not by lines,
 * since the rare half of {@code if (score == 10) grow();} shares its line with the half that always runs.
 */
public final class Reach implements AutoCloseable {
    /** A rewritten class can hold only constants, so it finds its record by number. */
    private static final Map<Integer, Reach> OPEN = new ConcurrentHashMap<>();

    private static final AtomicInteger NUMBERS = new AtomicInteger();

    /** Nearly every report is for this one, which is much quicker to find here than in the map. */
    private static final AtomicReference<@Nullable Reach> NEWEST = new AtomicReference<>();

    /** Instructions that run together: there is no jump into them or out of them. */
    private record Block(GameMethod method, List<AbstractInsnNode> instructions) {
        /** One that only picks a value or throws would be noise in a report. */
        boolean isWorthNaming() {
            return instructions.stream().anyMatch(Reach::doesSomething)
                    && instructions.get(instructions.size() - 1).getOpcode() != Opcodes.ATHROW;
        }
    }

    private final int number = NUMBERS.incrementAndGet();
    private final List<Block> blocks = new ArrayList<>();
    private final Map<String, Integer> firstBlocks = new HashMap<>();
    private final Map<AbstractInsnNode, Integer> blockNumbers = new HashMap<>();
    private final boolean[] ran;

    public Reach(CallGraph graph) {
        for (GameMethod method : graph.steps()) {
            firstBlocks.put(CallGraph.keyOf(method.owner.name, method.node.name, method.node.desc), blocks.size());
            for (List<AbstractInsnNode> instructions : blocksOf(method.node)) {
                instructions.forEach(instruction -> blockNumbers.put(instruction, blocks.size()));
                blocks.add(new Block(method, instructions));
            }
        }
        ran = new boolean[blocks.size()];
        OPEN.put(number, this);
        NEWEST.set(this);
    }

    /** For the game's rewritten classes alone. */
    public static void entered(int record, int block) {
        Reach newest = NEWEST.get();
        Reach reach = newest != null && newest.number == record ? newest : OPEN.get(record);
        if (reach != null) {
            reach.ran[block] = true;
        }
    }

    /** Makes a class report here. It must see the class as it was compiled, so it comes before any other rewriter. */
    public ClassVisitor recorder(ClassVisitor next) {
        return new Recorder(next);
    }

    /** How many blocks have run. It grows whenever play gets somewhere new. */
    public int extent() {
        int count = 0;
        for (boolean block : ran) {
            count += block ? 1 : 0;
        }
        return count;
    }

    /** The lines of which some part has never run, such as {@code Pong.java:88-91}. */
    public List<String> unreached() {
        Map<String, SortedSet<Integer>> lines = new TreeMap<>();
        for (int index = 0; index < ran.length; index++) {
            Block block = blocks.get(index);
            int line = block.method().lineOf(block.instructions().get(0));
            if (!ran[index] && line > 0 && block.isWorthNaming()) {
                lines.computeIfAbsent(block.method().file(), file -> new TreeSet<>())
                        .add(line);
            }
        }
        List<String> ranges = new ArrayList<>();
        lines.forEach((file, numbers) -> {
            for (int first : numbers) {
                if (!numbers.contains(first - 1)) {
                    int last = first;
                    while (numbers.contains(last + 1)) {
                        last++;
                    }
                    ranges.add(file + ":" + first + (last == first ? "" : "-" + last));
                }
            }
        });
        return ranges;
    }

    boolean hasRun(AbstractInsnNode instruction) {
        Integer block = blockNumbers.get(instruction);
        return block != null && ran[block];
    }

    @Override
    public void close() {
        OPEN.remove(number);
        NEWEST.compareAndSet(this, null);
    }

    /** A new line has a label too, so no block spans two. */
    private static List<List<AbstractInsnNode>> blocksOf(MethodNode method) {
        List<List<AbstractInsnNode>> blocks = new ArrayList<>();
        boolean ended = true;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() >= 0) {
                if (ended) {
                    blocks.add(new ArrayList<>());
                }
                blocks.get(blocks.size() - 1).add(instruction);
                ended = instruction instanceof JumpInsnNode;
            }
            ended |= instruction instanceof LabelNode;
        }
        return blocks;
    }

    /** ASTORE is left out, because every catch begins with one. */
    private static boolean doesSomething(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return (opcode >= Opcodes.ISTORE && opcode <= Opcodes.SASTORE && opcode != Opcodes.ASTORE)
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN)
                || opcode == Opcodes.IINC
                || opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.PUTSTATIC
                || instruction instanceof MethodInsnNode;
    }

    private final class Recorder extends ClassVisitor {
        private String owner = "";

        Recorder(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            owner = name;
            super.visit(version, access, name, signature, parent, interfaces);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
            Integer first = firstBlocks.get(CallGraph.keyOf(owner, name, descriptor));
            if (first == null) {
                return next;
            }
            return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, thrown) {
                @Override
                public void visitEnd() {
                    addReports(this, first);
                    accept(next);
                }
            };
        }

        private void addReports(MethodNode method, int firstBlock) {
            int block = firstBlock;
            for (List<AbstractInsnNode> instructions : blocksOf(method)) {
                InsnList report = new InsnList();
                report.add(new LdcInsnNode(number));
                report.add(new LdcInsnNode(block++));
                report.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, Type.getInternalName(Reach.class), "entered", "(II)V"));
                // A stack map names an unfinished object by the label of its NEW, so the two must stay together.
                if (instructions.get(0).getOpcode() == Opcodes.NEW) {
                    method.instructions.insert(instructions.get(0), report);
                } else {
                    method.instructions.insertBefore(instructions.get(0), report);
                }
            }
        }
    }
}
