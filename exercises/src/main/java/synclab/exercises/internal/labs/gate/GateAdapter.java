package synclab.exercises.internal.labs.gate;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import synclab.core.Input;
import synclab.exercises.api.FrameGate;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.labkit.HeldInputs;
import synclab.exercises.internal.referee.StudentClass;
import synclab.lockstep.InputGate;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;

/** Makes the student's {@link FrameGate} a lockstep peer's {@link InputGate}. It passes on repeated packets too. */
final class GateAdapter implements InputGate {
    private final FrameGate gate;
    private final HeldInputs held;
    /** Packets wait here until the gate is next asked, which is in the same tick. */
    private final Queue<Runnable> packets = new ArrayDeque<>();

    private int nextFrame = 1;

    private GateAdapter(FrameGate gate, int players) {
        this.gate = gate;
        this.held = new HeldInputs(players);
    }

    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return new LockstepParts() {
                    @Override
                    public InputGate gate(int players, InputGate usual) {
                        return new GateAdapter(GateLab.create(student, players), players);
                    }
                };
            }
        };
    }

    @Override
    public void offer(int player, int firstFrame, List<Input> inputs) {
        if (!inputs.isEmpty() && firstFrame <= held.through(player) + 1) {
            held.extend(player, firstFrame + inputs.size() - 1);
            packets.add(() -> gate.receive(player, firstFrame, ApiValues.keys(inputs)));
        }
    }

    @Override
    public int heldThrough(int player) {
        return held.through(player);
    }

    @Override
    public Optional<List<Input>> takeNextFrame() {
        while (!packets.isEmpty()) {
            packets.remove().run();
        }
        Optional<List<Input>> inputs = gate.nextFrame().map(ApiValues::inputs);
        nextFrame += inputs.isPresent() ? 1 : 0;
        return inputs;
    }

    @Override
    public List<Integer> missing() {
        return held.missingFrom(nextFrame);
    }
}
