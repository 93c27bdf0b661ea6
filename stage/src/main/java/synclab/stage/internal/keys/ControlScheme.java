package synclab.stage.internal.keys;

import synclab.core.game.Buttons;
import synclab.core.game.Playable;
import synclab.core.internal.hockey.Hockey;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;

/** What a person can press in a game. A button that does nothing is not sent, since it would only spoil others' guesses. */
public enum ControlScheme {
    /** The grid game: a direction or fire, one at a time. */
    GRID(Chords.DIRECTIONS | Buttons.FIRE),
    /** Directions alone, two at a time. */
    MOVES(Chords.DIRECTIONS),
    BUTTONS(Chords.BUTTONS),
    /** Every button, and a pointer that aims fire and jump. */
    AIMED(Chords.BUTTONS);

    private final int buttons;

    ControlScheme(int buttons) {
        this.buttons = buttons;
    }

    /** A game does not declare its buttons, so a user's is given all of them. */
    public static ControlScheme of(Scenario scenario) {
        return Games.choiceOf(scenario)
                .code()
                .map(game -> game instanceof Hockey ? MOVES : game instanceof Playable.WithAimedShots ? AIMED : BUTTONS)
                .orElse(GRID);
    }

    public boolean takes(int button) {
        return Buttons.holds(buttons, button);
    }
}
