package synclab.exercises.internal.labs.tests;

import synclab.runner.Parts;

/**
 * One line of the client's specification, of the form "this works for up to so many", and the engine that is off by one
 * at that limit. A promise says nothing about going further, so only a test that stops exactly at the limit can show
 * that it is broken. That is what makes a classmate's tests, and an awful network, of no use.
 */
interface Promise {
    /** The highest value of the {@link #quantity} at which the engine must work. */
    int limit();

    /** What the limit counts, worded to follow "the". */
    String quantity();

    /** The promise and a player's complaint, for the handout. It does not say what the fault is. */
    String text();

    /** The client's keys for the engine's own table, which a test must keep. */
    String settings();

    /** The standard parts, wrapped so that they report to the gauge, and go wrong only when it overflows. */
    Parts parts(Gauge gauge);
}
