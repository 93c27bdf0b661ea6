package synclab.core.internal;

import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.grid.GridGame;
import synclab.core.internal.recovery.Latecomers;

/**
 * Lets an engine read a scenario's setting for which its released setup record has no component. Such a record cannot
 * gain one, so the setting travels with the parts that every engine is built from:
 *
 * <pre>{@code
 * int ticks = EngineSettings.of(parts).get("lockstep.skip_gap", 6);
 * }</pre>
 */
public interface EngineSettings {
    /**
     * The setting's value in this run.
     *
     * @param path the setting's name in {@code --set}
     * @param defaultValue the value for an engine that is built without a scenario. It must equal the declared default.
     */
    <T> T get(String path, T defaultValue);

    /** The exact length of a tick. A setup record has only whole microseconds, which serve if there is no scenario. */
    default TickLength tickLength(long setupMicros) {
        return TickLength.ofMicros(setupMicros);
    }

    /** The game as the node at this address plays it. With no scenario it is the grid game, under the node's rules. */
    default Schedule<EngineGame> gameAt(int address, Schedule<Rules> gridRules) {
        return GridGame.under(gridRules);
    }

    /** Which lockstep peers start from a state. With no scenario, none does. */
    default Latecomers latecomers(World start) {
        return Latecomers.none(start);
    }

    /** The settings that come with an engine's parts. Parts that did not come through the runner give the defaults. */
    static EngineSettings of(Object parts) {
        return parts instanceof EngineSettings settings
                ? settings
                : new EngineSettings() {
                    @Override
                    public <T> T get(String path, T defaultValue) {
                        return defaultValue;
                    }
                };
    }
}
