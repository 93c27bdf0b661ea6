package synclab.exercises.internal.labs.tests;

import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.statesync.StateSyncParts;

/** Makes {@link Parts} out of one engine's replacements. */
final class Wrapping {
    private Wrapping() {}

    static Parts peers(LockstepParts replacements) {
        return new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return replacements;
            }
        };
    }

    static Parts stateSync(StateSyncParts replacements) {
        return new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return replacements;
            }
        };
    }
}
