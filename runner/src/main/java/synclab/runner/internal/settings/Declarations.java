package synclab.runner.internal.settings;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/**
 * Finds the {@link Declaration} of a setting. {@link Setting} cannot have a public method for this, since a released
 * signature may not name an internal type.
 */
public final class Declarations {
    private static final Map<Setting<?>, Declaration<?>> BY_SETTING = new LinkedHashMap<>();

    private Declarations() {}

    /** Called for each setting while {@link Settings} is being loaded, and never afterwards. */
    public static void add(Declaration<?> declaration) {
        BY_SETTING.put(declaration.setting(), declaration);
    }

    /** In the order in which they are declared. */
    public static Collection<Declaration<?>> all() {
        // Reading any constant of Settings loads that class, which fills the map.
        requireNonNull(Settings.NAME);
        return Collections.unmodifiableCollection(BY_SETTING.values());
    }

    @SuppressWarnings("unchecked") // add() files each declaration under its own setting.
    public static <T> Declaration<T> of(Setting<T> setting) {
        return (Declaration<T>) requireNonNull(BY_SETTING.get(setting));
    }
}
