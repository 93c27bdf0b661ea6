package synclab.exercises.internal.ownlabs.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.internal.pipe.CallsByName;
import synclab.exercises.internal.pipe.PlainValue;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.toml.CheckedTable;

/**
 * Reads a lab's cases, and holds each call against the starter. So a call that no answer could take is refused here,
 * with its line, and is never run on a student's class.
 */
public final class CasesReader {
    public static final String FILE = "cases.toml";

    private static final int MOST_CALLS = 2000;

    private final LabManifest lab;
    private final StarterClass starter;
    private int callCount;

    private CasesReader(LabManifest lab, StarterClass starter) {
        this.lab = lab;
        this.starter = starter;
    }

    public static List<WrittenCase> read(CheckedTable top, LabManifest lab, StarterClass starter) {
        top.allowOnly(List.of("case"));
        return top.tables("case").stream()
                .map(new CasesReader(lab, starter)::caseOf)
                .toList();
    }

    private WrittenCase caseOf(CheckedTable table) {
        table.allowOnly(List.of("check", "message", "new", "calls", "rounds"));
        String check = lab.checkIn(table);
        Optional<String> message = LabManifest.messageIn(table);
        boolean isRandom = table.has("rounds");
        if (isRandom && !lab.hidden().contains(check)) {
            throw table.errorAt(
                    "rounds",
                    "a random case needs the solution, which students do not get. Write hidden = true in the check \""
                            + check + "\".");
        }
        int rounds = isRandom ? table.number("rounds", 1, MOST_CALLS) : 1;
        if (!(table.get("calls") instanceof TomlArray list)
                || !list.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw table.errorAt(
                    "calls", "write a list of calls, like [{ call = \"add\", args = [2, 3], expect = 5 }].");
        }
        List<CheckedTable> steps = table.tables("calls");
        callCount += rounds * steps.size();
        if (callCount > MOST_CALLS) {
            throw table.errorAt(
                    "calls", "the lab makes too many calls. Use up to " + MOST_CALLS + ", counting every round.");
        }
        Function<Luck, Case.Call> construction = callOf(table, CallsByName.CONSTRUCTOR, "new", "new", isRandom);
        List<Function<Luck, Case.Call>> calls = new ArrayList<>();
        boolean looksAtAResult = false;
        for (CheckedTable step : steps) {
            step.allowOnly(List.of("call", "args", "expect", "message"));
            String name = step.code("call");
            if (name.equals(CallsByName.CONSTRUCTOR)) {
                throw step.errorAt("call", "a case has one object. Start another [[case]] for a new one.");
            }
            calls.add(callOf(step, name, "call", "args", isRandom));
            looksAtAResult |= step.has("expect")
                    || (isRandom
                            && !memberOf(step, name, "call", "args").result().equals("void"));
        }
        if (!looksAtAResult) {
            throw table.errorAt("calls", "no call has a result to test. Give one of them an \"expect\".");
        }
        return new WrittenCase(
                check,
                isRandom,
                luck -> new Case(
                        check,
                        construction.apply(luck),
                        Collections.nCopies(rounds, calls).stream()
                                .flatMap(List::stream)
                                .map(call -> call.apply(luck))
                                .toList(),
                        message));
    }

    private Function<Luck, Case.Call> callOf(
            CheckedTable table, String name, String nameKey, String argumentsKey, boolean isRandom) {
        JavaMembers.Member member = memberOf(table, name, nameKey, argumentsKey);
        List<Object> given = argumentsIn(table, argumentsKey);
        CaseValues values = new CaseValues(starter, isRandom);
        List<Function<Luck, PlainValue>> arguments = table.at(
                argumentsKey,
                () -> IntStream.range(0, given.size())
                        .mapToObj(index -> values.read(
                                given.get(index), member.parameters().get(index).type()))
                        .toList());
        if (!member.result().equals("void")) {
            table.at(nameKey, () -> values.supported(member.result()));
        } else if (table.has("expect")) {
            throw table.errorAt("expect", "the starter's " + name + " returns nothing. Remove this.");
        }
        Optional<Function<Luck, PlainValue>> expected = table.has("expect")
                ? Optional.of(table.at(
                        "expect", () -> new CaseValues(starter, false).read(table.get("expect"), member.result())))
                : Optional.empty();
        Optional<String> message = LabManifest.messageIn(table);
        Place place = table.placeOf(nameKey);
        return luck -> new Case.Call(
                member, CaseValues.drawAll(arguments, luck), expected.map(value -> value.apply(luck)), message, place);
    }

    private JavaMembers.Member memberOf(CheckedTable table, String name, String nameKey, String argumentsKey) {
        int count = argumentsIn(table, argumentsKey).size();
        return table.at(nameKey, () -> starter.member(name, count));
    }

    private static List<Object> argumentsIn(CheckedTable table, String key) {
        if (!table.has(key)) {
            return List.of();
        }
        if (table.get(key) instanceof TomlArray list) {
            return list.toList();
        }
        throw table.errorAt(key, "put the arguments in brackets, like [2, 3], even if there is only one.");
    }
}
