package synclab.runner.internal.hunt;

import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.statesync.internal.PredictionScope;

/** The keys that say what a client predicts. They have no public constants. */
public final class Predictions {
    public static final Setting<PredictionScope> SCOPE = named("statesync.predict");
    public static final Setting<Boolean> SPAWNS = named("statesync.predict_spawns");
    public static final Setting<Boolean> EVENTS = named("statesync.predict_events");

    private Predictions() {}

    public static boolean ofTheWorld(Scenario scenario) {
        return scenario.get(SCOPE) == PredictionScope.WORLD;
    }

    @SuppressWarnings("unchecked") // Each constant above has the type that Settings declares it with.
    private static <T> Setting<T> named(String path) {
        return (Setting<T>) Settings.named(path);
    }
}
