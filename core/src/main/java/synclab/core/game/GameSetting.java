package synclab.core.game;

/**
 * A whole number that a scenario may give under {@code [game_settings]}. If one is named {@code speed}, then
 * {@code world.speed_percent} changes it on one machine alone, to show what happens when machines disagree on a rule.
 *
 * @param name lower-case letters, digits and underscores
 */
public record GameSetting(String name, int min, int max, int defaultValue, String meaning) {
    public GameSetting {
        Kind.requireName(name, "setting");
        if (defaultValue < min || defaultValue > max) {
            throw new IllegalArgumentException("The default of the setting " + name + " is " + defaultValue
                    + ". Give one from " + min + " to " + max + ".");
        }
    }
}
