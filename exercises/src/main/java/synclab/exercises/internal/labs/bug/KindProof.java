package synclab.exercises.internal.labs.bug;

import java.util.Collections;
import java.util.SortedMap;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;

/**
 * What the control scenario must show for each kind of fault. The judgement rests on the two runs alone, so trying
 * every kind against it tells a student nothing that those runs do not.
 */
final class KindProof {
    private KindProof() {}

    static String prediction(FaultKind kind) {
        return switch (kind) {
            case UNSAVED_STATE -> "it fails the self-test";
            case STALE_CACHE -> "it plays the moment under rollback with the self-test on, and stays in sync";
            case ROUNDING -> "another player sets the fault off, and the same machine goes wrong";
            case LOCAL_PLAYER -> "another player sets the fault off, and another machine goes wrong";
            case ARRIVAL_ORDER -> "the same player sets the fault off, and the third machine changes sides";
            case COUNTER_WRAP -> "it plays the moment in another frame, on the same engine, and stays in sync";
        };
    }

    static boolean predictsSync(FaultKind kind) {
        return kind == FaultKind.STALE_CACHE || kind == FaultKind.COUNTER_WRAP;
    }

    static boolean holds(FaultKind kind, Experiment bug, Experiment control) {
        SortedMap<Integer, Integer> before = bug.actorsByWrongMachine();
        SortedMap<Integer, Integer> after = control.actorsByWrongMachine();
        boolean desyncs = !after.isEmpty();
        boolean sameActor = !Collections.disjoint(before.values(), after.values());
        boolean sameMachines = before.keySet().equals(after.keySet());
        Engine engine = control.scenario().get(Settings.ENGINE);
        return switch (kind) {
            case UNSAVED_STATE -> control.failsSelfTest();
            case STALE_CACHE ->
                control.isHarmless()
                        && engine == Engine.ROLLBACK
                        && control.scenario().get(Settings.SELF_TEST);
            case ROUNDING -> desyncs && !sameActor && sameMachines;
            case LOCAL_PLAYER -> desyncs && !sameActor && !sameMachines;
            case ARRIVAL_ORDER -> desyncs && sameActor && !sameMachines;
            case COUNTER_WRAP ->
                control.isHarmless()
                        && engine == bug.scenario().get(Settings.ENGINE)
                        && !control.machines()
                                .get(0)
                                .firings()
                                .containsKey(bug.diagnosis().orElseThrow().frame());
        };
    }
}
