package synclab.exercises.internal.ownlabs.cases;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import synclab.exercises.internal.ownlabs.folder.TomlText;
import synclab.exercises.internal.pipe.PlainValue;
import synclab.runner.internal.errors.Place;

/**
 * Calls to one new object, with what they must return.
 *
 * @param construction the call to its constructor
 * @param message what a failure probably means, unless the call that fails has a message of its own
 */
public record Case(String check, Call construction, List<Call> calls, Optional<String> message) {
    /**
     * One call. Its result is not looked at if none is expected.
     *
     * @param place where the instructor wrote it
     */
    record Call(
            JavaMembers.Member member,
            List<PlainValue> arguments,
            Optional<PlainValue> expected,
            Optional<String> message,
            Place place) {
        Call expecting(PlainValue result) {
            return new Call(member, arguments, Optional.of(result), message, place);
        }

        private String toToml() {
            return "  { call = " + TomlText.quoted(member.name())
                    + (arguments.isEmpty() ? "" : ", args = [" + CaseValues.written(arguments) + "]")
                    + expected.map(value -> ", expect = " + CaseValues.written(value))
                            .orElse("")
                    + message.map(text -> ", message = " + TomlText.quoted(text))
                            .orElse("")
                    + " },\n";
        }
    }

    /** The case as {@code cases.toml} has it, with every random value drawn. */
    public String toToml() {
        return "\n[[case]]\n" + TomlText.line("check", check)
                + message.map(text -> TomlText.line("message", text)).orElse("")
                + "new = [" + CaseValues.written(construction.arguments()) + "]\n"
                + calls.stream().map(Call::toToml).collect(joining("", "calls = [\n", "]\n"));
    }
}
