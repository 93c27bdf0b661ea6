package synclab.runner.internal.gamecheck;

import synclab.runner.scenario.Words;

/** Every sort of finding, with its fix. Reports and JSON use the constant's name in lower case. */
public enum Problem {
    CRASH(
            true,
            "Correct that line. A game must cope with every input, and with every number of players that it allows."),
    CLOCK(true, "Count ticks in a field of the state, and add 1 to it in advance()."),
    RANDOM(true, "Keep start()'s seed in the state, and use Hash.pick(Hash.of(seed, tick), bound)."),
    IDENTITY_HASH(true, "Use a thing's id or an enum's ordinal(), and Hash.of to mix numbers."),
    HASH_ORDER(true, "Use a List, a TreeMap or a TreeSet, or sort by id first."),
    UNREPEATABLE(true, "Make every method depend on its arguments alone: no file, property or object's address."),
    STATIC_STATE(true, "Move it into the state, and into things() and assemble(). A rollback restores nothing else."),
    GAME_FIELD(
            true, "Move it into the state. The game's own fields are for settings, and with() must return a new game."),
    MUTATION(true, "Copy it, change the copy, and return a new state. Engines keep the old one, to go back to."),
    LEFT_OUT(true, "Give it a field in a Kind, write it in things(), and read it back in assemble()."),
    LIST_ORDER(true, "Sort the list by id whenever you add to it, or before you go through it."),
    LOST_IN_ASSEMBLE(true, "Read every thing and field back in assemble(), just as things() wrote it."),
    NEEDS_SECRET(true, "When assemble() is not given the secret thing, take it from start. Or drop secret()."),
    NEEDS_MISSING_THINGS(
            true, "Find things by id, and do without those that are missing. Or drop copesWithMissingThings()."),
    BROKEN_RULE(true, "Correct the game, or the rule if this state is allowed."),
    NETWORK(true, "Watch the scenario below. It is the smallest that was found to fail."),
    MAYBE_LEFT_OUT(
            false, "If it lasts from one frame to the next, write it in things(), and read it back in assemble()."),
    FLOATING_POINT(false, "Use whole thousandths, with Fixed.multiply, Fixed.length and Fixed.sin."),
    MOVED_BY_ADVANCE(
            false, "Move players in act(), gravity and friction included, or set statesync.predict = \"world\"."),
    TELEPORT(false, "Count such moves in a field, and name it in the kind's jumpsWhen()."),
    INPUTS_IGNORED(false, "Read the input in act() with Buttons, return the new state, and show it in things().");

    private final boolean error;
    private final String fix;

    Problem(boolean error, String fix) {
        this.error = error;
        this.fix = fix;
    }

    /** An error fails the check, and a warning does not. */
    public boolean isError() {
        return error;
    }

    public String fix() {
        return fix;
    }

    public String key() {
        return Words.keyOf(this);
    }
}
