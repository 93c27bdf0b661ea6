package synclab.core.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game that runs under lockstep, rollback and state sync. It has six methods to write; the rest are optional.
 *
 * <p>Every method must depend on its arguments alone, and must return a new state instead of changing the one that it
 * was given. Engines save a state by keeping a reference to it, and run the same step on several machines.
 *
 * <p>Places are whole numbers, in thousandths of a cell. x grows right and y grows down. See {@link Fixed}.
 *
 * @param <S> the whole state of the game, best written as a record
 */
public interface Playable<S> {
    /** The most things that a state may hold. */
    int MAX_THINGS = 10_000;

    /** Every kind of thing that can appear. All machines know this list, so no name ever has to be sent. */
    List<Kind> kinds();

    /** The state before any input. Whatever is random must come from the seed. */
    S start(int players, long seed);

    /**
     * One input of one player, counting from 1. Read it with {@link Buttons}. Move the player here, gravity and
     * friction included: a server applies none, one or several of a player's inputs in a tick, and a client that
     * predicts only itself calls nothing else.
     */
    S act(S state, int player, int input);

    /** Moves what nobody steers, such as a ball or a bullet. It is called once a tick, after the players have acted. */
    S advance(S state);

    /**
     * The whole state as things. They are what is hashed, sent, compared and drawn, so a number that is left out
     * reaches no other machine. Each has an id of its own, which it keeps. A player's id is the player's number.
     */
    List<Thing> things(S state);

    /**
     * Undoes {@link #things}. The things come in rising order of id.
     *
     * @param start the state before any input, for what never changes and for what a client is not told
     */
    S assemble(List<Thing> things, S start);

    /** The field reaches from 0 to this many cells across. Things may leave it. */
    default int width() {
        return 10;
    }

    /** The field reaches from 0 to this many cells down. */
    default int height() {
        return 10;
    }

    default int minPlayers() {
        return 1;
    }

    default int maxPlayers() {
        return 64;
    }

    /** What is drawn but never changes, such as walls. It is not part of the state, and its ids do not matter. */
    default List<Thing> scenery() {
        return List.of();
    }

    /** A player has left, or has not come yet. By default its thing stays where it is, and gets no inputs. */
    default S leave(S state, int player) {
        return state;
    }

    /** Undoes {@link #leave} for a player who comes late. */
    default S join(S state, int player) {
        return state;
    }

    /** Whether the game copes when {@link #assemble} is given only the things near one player. */
    default boolean copesWithMissingThings() {
        return false;
    }

    /** What is wrong with a state that should never arise, such as "the ball is inside a wall". The hunt asks. */
    default Optional<String> brokenRule(S state) {
        return Optional.empty();
    }

    /** What a scenario may set under {@code [game_settings]}. */
    default List<GameSetting> settings() {
        return List.of();
    }

    /** This game with other settings. The map has a value within its range for each of {@link #settings}. */
    default Playable<S> with(Map<String, Integer> settings) {
        return this;
    }

    /** A game with a bot that plays to win, which a scenario calls {@code chase}. */
    interface WithBot<S> extends Playable<S> {
        /**
         * The bot's next input.
         *
         * @param seen what the bot's own screen shows, which may be late or a guess
         * @param number the input's number, counting from 1
         * @param luck a random number that stays the same for this player throughout a game
         */
        int bot(S seen, int player, int number, long luck);
    }

    /**
     * A game with shots that arrive at once. The engine judges them, because a server may do so against what the shooter
     * saw. When an input {@link #fires}, it calls {@link #act}, then {@link #target}, then {@link #hit} if there is one.
     */
    interface WithAimedShots<S> extends Playable<S> {
        /** Whether this input, which holds FIRE or JUMP, fires such a shot. The state is the one before the input. */
        boolean fires(S state, int player, int input);

        /** The player whom the shot hits. In {@code seen} the other players may stand where they stood earlier. */
        OptionalInt target(S seen, int shooter, int input);

        /** The effect of a hit. The target may have died or left since the shooter saw it. */
        S hit(S state, int shooter, int target);

        /**
         * Whether a wall, or the like, is between two players who are both in the state. It changes no verdict. It is
         * asked to count hits behind cover, and to measure the peeker's advantage.
         */
        default boolean isInCover(S state, int shooter, int target) {
            return false;
        }
    }
}
