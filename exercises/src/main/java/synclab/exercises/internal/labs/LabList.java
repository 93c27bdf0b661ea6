package synclab.exercises.internal.labs;

import java.util.List;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.labs.authority.GuardLab;
import synclab.exercises.internal.labs.brief.BriefLab;
import synclab.exercises.internal.labs.bug.FindTheBugLab;
import synclab.exercises.internal.labs.capstone.CapstoneLab;
import synclab.exercises.internal.labs.delta.ReplicationLab;
import synclab.exercises.internal.labs.design.DesignChallenge;
import synclab.exercises.internal.labs.determinism.SimulatorLab;
import synclab.exercises.internal.labs.framing.FramerLab;
import synclab.exercises.internal.labs.gate.GateLab;
import synclab.exercises.internal.labs.heartbeat.HeartbeatLab;
import synclab.exercises.internal.labs.interpolation.InterpolationLab;
import synclab.exercises.internal.labs.lagcompensation.RewindLab;
import synclab.exercises.internal.labs.prediction.PredictionLab;
import synclab.exercises.internal.labs.reliable.ReceiverLab;
import synclab.exercises.internal.labs.rollback.RollbackLab;
import synclab.exercises.internal.labs.tests.WriteTheTests;

/** The one list of the labs. The commands, the handout, the quiz and the tests all follow it. */
public final class LabList {
    /** The labs up to this one are the default course. The built-in labs after it are personal. */
    public static final int LAST_DEFAULT_LAB = 12;

    /** In order of number. */
    public static final List<LabDefinition> ALL = List.of(
            new SimulatorLab(),
            new GateLab(),
            new PredictionLab(),
            new InterpolationLab(),
            new RollbackLab(),
            new RewindLab(),
            new GuardLab(),
            new FramerLab(),
            new ReceiverLab(),
            new HeartbeatLab(),
            new ReplicationLab(),
            new DesignChallenge(),
            new FindTheBugLab(Variant.SAMPLE),
            new WriteTheTests(Variant.SAMPLE),
            new BriefLab(Variant.SAMPLE),
            new CapstoneLab(Variant.SAMPLE));

    private LabList() {}
}
