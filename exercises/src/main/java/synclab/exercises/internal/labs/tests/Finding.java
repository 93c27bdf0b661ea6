package synclab.exercises.internal.labs.tests;

/** A verdict on a test, with the particulars, which are worded to follow the test's name and a colon. */
record Finding(Verdict verdict, String detail) {}
