package synclab.runner.internal.hunt;

import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.statesync.internal.PredictionScope;

/** The keys that say what a client predicts. They have no public constants. */
public final class Predictions {
    @SuppressWarnings("unchecked") // Settings declares it with this type.
    public static final Setting<PredictionScope> SCOPE = (Setting<PredictionScope>) Settings.named("statesync.predict");

    private Predictions() {}

    public static boolean ofTheWorld(Scenario scenario) {
        return scenario.get(SCOPE) == PredictionScope.WORLD;
    }
}
