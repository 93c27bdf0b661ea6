/**
 * What happens to things on players' screens: effects and spawns that are shown and then confirmed or taken back, and
 * who sees whom first. It only watches. Start at {@link synclab.runner.internal.effects.ThingWatch}.
 */
@NullMarked
package synclab.runner.internal.effects;

import org.jspecify.annotations.NullMarked;
