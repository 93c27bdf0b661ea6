package synclab.exercises.internal.ownlabs.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.exercises.child.Compiled;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.internal.labkit.ClassChecks;
import synclab.exercises.internal.pipe.CallsByName;
import synclab.exercises.internal.pipe.PlainValue;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Failure;
import synclab.runner.internal.errors.Place;
import synclab.runner.scenario.BadInput;

/** Runs cases on one answer in a child JVM, which sees the arguments and never what is expected. */
public final class CaseRunner implements AutoCloseable {
    /** A failure, and the line of the cases that brought it out. */
    public record Miss(Failure failure, Place place) {
        /** For the instructor, when {@code answer} is one that should have passed. */
        public BadInput blaming(String answer) {
            return place.addTo(new BadInput("the " + answer + " fails here. Expected: " + failure.expected()
                    + ". Actual: " + failure.actual() + ". Correct the case or the " + answer + "."));
        }
    }

    private static final int CALLS_SHOWN = 12;
    private static final String NO_MESSAGE = "Work the calls through by hand, with the rules in README.md.";

    private final StarterClass starter;
    private final StudentJvm jvm = new StudentJvm();

    /** The child starts at once, so make this before compiling. */
    public CaseRunner(StarterClass starter) {
        this.starter = starter;
    }

    public void load(Compiled program) {
        jvm.load(program);
        jvm.allow(ClassChecks.ALLOWANCE);
    }

    /** Stops at the first wrong answer. */
    public Optional<Miss> firstMiss(List<Case> cases) {
        for (Case each : cases) {
            Optional<Miss> miss = run(each, new ArrayList<>());
            if (miss.isPresent()) {
                return miss;
            }
        }
        return Optional.empty();
    }

    /** The case, expecting whatever the loaded solution returns. */
    public Case answered(Case open) {
        List<PlainValue> results = new ArrayList<>();
        run(open, results).ifPresent(miss -> {
            throw miss.blaming("solution");
        });
        return new Case(
                open.check(),
                open.construction(),
                IntStream.range(0, results.size())
                        .mapToObj(index -> results.get(index).equals(PlainValue.NOTHING)
                                ? open.calls().get(index)
                                : open.calls().get(index).expecting(results.get(index)))
                        .toList(),
                open.message());
    }

    @Override
    public void close() {
        jvm.close();
    }

    private Optional<Miss> run(Case played, List<PlainValue> results) {
        jvm.takePrinted();
        CallsByName object = jvm.make(CallsByName.class);
        Case.Call current = played.construction();
        int made = 0;
        try {
            object.construct(starter.name(), starter.methods(), current.member().signature(), current.arguments());
            for (Case.Call call : played.calls()) {
                current = call;
                made++;
                PlainValue result = object.call(call.member().signature(), call.arguments());
                results.add(result);
                if (!call.expected().orElse(result).equals(result)) {
                    String actual = whereItDiffers(call.expected().orElseThrow(), result) + CaseValues.written(result);
                    String cause = call.message().or(played::message).orElse(NO_MESSAGE);
                    return Optional.of(
                            missOf(call, "wrong-" + played.check(), actual, cause, logOf(played, made, results)));
                }
            }
            return Optional.empty();
        } catch (Misbehaviour e) {
            String advice = e.kind() == Misbehaviour.Kind.WRONG_SHAPE
                    ? "Keep the starter's constructor, methods and records, with their names and types."
                    : e.kind().advice();
            return Optional.of(missOf(
                    current,
                    CodeLab.nameOf(e.kind()),
                    String.valueOf(e.getMessage()),
                    advice,
                    logOf(played, made, results)));
        }
    }

    private Miss missOf(Case.Call failed, String mistake, String actual, String cause, List<String> calls) {
        String expected = failed.expected().map(CaseValues::written).orElse("an answer");
        return new Miss(
                new Failure(mistake, expected, actual, cause, Optional.empty(), calls, jvm.takePrinted()),
                failed.place());
    }

    /** The last of the calls that were made. The very last has no result if it did not return. */
    private List<String> logOf(Case played, int made, List<PlainValue> results) {
        List<String> calls = new ArrayList<>(List.of("new " + starter.name() + "("
                + CaseValues.written(played.construction().arguments()) + ")"));
        if (made > CALLS_SHOWN) {
            calls.add("... " + (made - CALLS_SHOWN) + " more");
        }
        for (int index = Math.max(0, made - CALLS_SHOWN); index < made; index++) {
            Case.Call call = played.calls().get(index);
            PlainValue result = index < results.size() ? results.get(index) : PlainValue.NOTHING;
            calls.add(call.member().name() + "(" + CaseValues.written(call.arguments()) + ")"
                    + (result.equals(PlainValue.NOTHING) ? "" : " -> " + CaseValues.written(result)));
        }
        return calls;
    }

    /** A report cuts a long value short, perhaps before the item that is wrong. */
    private static String whereItDiffers(PlainValue expected, PlainValue actual) {
        if (Math.min(expected.items().size(), actual.items().size()) <= CALLS_SHOWN) {
            return "";
        }
        return "(differs from index "
                + Arrays.mismatch(expected.items().toArray(), actual.items().toArray()) + ") ";
    }
}
