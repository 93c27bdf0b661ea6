package synclab.exercises.internal.labs.tests;

/** How one test did against its promise. They are in order of how near the test came, the nearest first. */
enum Verdict {
    CAUGHT("caught", ""),
    NOT_NOTICED(
            "not-noticed",
            "The test takes the engine exactly to its limit, so the fault is reached. Either it does no harm in this"
                    + " game, or nothing checks for the harm. What must the players be doing at that moment, and which"
                    + " metric would the complaint show in?"),
    FLAKY(
            "flaky",
            "The test catches the engine only with luck. Take chance out of it: script the players, and use exact"
                    + " latencies and outages in place of jitter and random loss."),
    OVER_FITTED(
            "over-fitted",
            "The test rejects a right engine that differs only in its luck or its wire format. Expect what the promise"
                    + " says, and not whatever one run happened to measure."),
    FAILS_ON_RIGHT(
            "fails-on-right",
            "A test that fails on the right engine catches nothing. Run it with the \"run\" command, and mend it or delete it."),
    PAST_LIMIT(
            "past-limit",
            "Past its limit a promise says nothing, so even an engine that keeps it may fail this test. Go exactly to"
                    + " the limit, and never beyond it, on any machine or at any moment."),
    UNDER_LIMIT(
            "under-limit",
            "Below the limit the broken engine is right, so no expectation can tell the two apart. Work out what makes"
                    + " this quantity grow, and by how much for each tick."),
    CHANGES_GAME(
            "changes-game",
            "A promise is made about the client's settings. Start from its starter, and change only what rule 1 allows."),
    TOO_BIG("too-big", "A good test is small. Rule 2 has the limits."),
    UNREADABLE("unreadable", "A test cannot run until its file can be read.");

    private final String mistake;
    private final String cause;

    Verdict(String mistake, String cause) {
        this.mistake = mistake;
        this.cause = cause;
    }

    String mistake() {
        return mistake;
    }

    String cause() {
        return cause;
    }

    /** Whether the test is faulty in itself, and not merely of no use against this engine. */
    boolean isFaulty() {
        return switch (this) {
            case CAUGHT, NOT_NOTICED, FLAKY, UNDER_LIMIT -> false;
            default -> true;
        };
    }

    Finding because(String detail) {
        return new Finding(this, detail);
    }
}
