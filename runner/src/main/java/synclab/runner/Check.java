package synclab.runner;

import synclab.runner.internal.checks.CheckKind;
import synclab.runner.scenario.Expectation;

/** One thing that a run must get right, and how it did. */
public record Check(String name, boolean passed, String detail) {
    static Check of(Expectation expectation, long actual) {
        return new Check(
                CheckKind.nameOfExpectationOn(expectation.metric()),
                expectation.isMetBy(actual),
                "expected " + expectation + ", got " + actual);
    }
}
