package synclab.exercises.internal.labs.gate;

import java.util.List;
import java.util.stream.IntStream;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 2, and holds its direct cases. */
public final class GateLab extends CodeLabDefinition {
    public GateLab() {
        super(2, "gate", "Lockstep gate", FrameGate.class, new GateSequences());
        direct("waits", 2, "A frame waits for every player, then runs once", GateLab::waits);
        direct("repeats", 2, "A repeated packet does not stand in for a missing one", GateLab::repeats);
        direct("early", 2, "Inputs for later frames are kept, in whatever order they come", GateLab::early);
        inEngine("clean-link", 1, "Two peers on a clean link never stall");
        inEngine("bad-link", 1, "Three peers stay in sync through loss, jitter and duplicates");
        wrong("counts-packets", "repeats");
        wrong("guesses", "waits");
        wrong("discards-early", "early");
        quiz(new GateQuestion());
    }

    @Override
    public Parts parts(StudentClass student) {
        return GateAdapter.parts(student);
    }

    static FrameGate create(StudentClass student, int players) {
        return student.make(FrameGate.class, (answer, suspects) -> new GateReferee(answer, suspects, players), players);
    }

    private static void waits(StudentClass student, Luck luck) {
        int players = luck.between(2, 4);
        FrameGate gate = create(student, players);
        for (int frame = 1; frame <= 3; frame++) {
            for (int player :
                    luck.shuffled(IntStream.rangeClosed(1, players).boxed().toList())) {
                gate.receive(player, frame, List.of(luck.move()));
                gate.nextFrame();
            }
            gate.nextFrame();
        }
        // The gate must stay shut however long the last player takes.
        gate.receive(1, 4, List.of(luck.move()));
        for (int tick = 0; tick < 40; tick++) {
            gate.nextFrame();
        }
    }

    private static void repeats(StudentClass student, Luck luck) {
        FrameGate gate = create(student, 2);
        for (int frame = 1; frame <= 3; frame++) {
            int eager = luck.between(1, 2);
            List<Key> keys = List.of(luck.move());
            for (int copy = 0; copy < 2; copy++) {
                gate.receive(eager, frame, keys);
                gate.nextFrame();
            }
            gate.receive(3 - eager, frame, List.of());
            gate.receive(3 - eager, frame, List.of(luck.move()));
            gate.nextFrame();
            gate.receive(eager, frame, keys);
            gate.nextFrame();
        }
    }

    private static void early(StudentClass student, Luck luck) {
        FrameGate gate = create(student, 2);
        int frames = luck.between(3, 5);
        gate.receive(1, 1, luck.several(frames, luck::move));
        for (int frame = frames; frame >= 1; frame--) {
            gate.receive(2, frame, List.of(luck.move()));
        }
        for (int frame = 0; frame <= frames; frame++) {
            gate.nextFrame();
        }
    }
}
