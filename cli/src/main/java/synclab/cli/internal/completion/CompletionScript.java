package synclab.cli.internal.completion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Fills the completion script's table from the commands. Picocli's own script cannot offer both names and files. */
final class CompletionScript {
    private CompletionScript() {}

    static String of(CommandSpec root) throws IOException {
        try (InputStream in = requireNonNull(CompletionScript.class.getResourceAsStream("completion.bash"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .replace("\r\n", "\n")
                    .replace("        # @ROWS@", String.join("\n", rowsOf(root)));
        }
    }

    private static List<String> rowsOf(CommandSpec command) {
        String name = command.qualifiedName();
        List<String> rows = new ArrayList<>();
        rows.add(row(
                name,
                command.positionalParameters().isEmpty()
                        ? TabCandidates.names(command.subcommands().keySet().stream())
                        : TabCandidates.of(command.positionalParameters().get(0))));
        Stream<String> flags =
                Stream.concat(command.optionsMap().keySet().stream(), command.negatedOptionsMap().keySet().stream());
        rows.add(row(name + " -", TabCandidates.names(flags)));
        for (OptionSpec option : command.options()) {
            if (option.arity().max() > 0 && !option.typeInfo().isBoolean()) {
                rows.add(row(name + " " + option.longestName(), TabCandidates.of(option)));
            }
        }
        command.subcommands().values().forEach(inner -> rows.addAll(rowsOf(inner.getCommandSpec())));
        return rows;
    }

    private static String row(String place, TabCandidates candidates) {
        return "        '" + place + "') files=" + candidates.files() + " names='"
                + String.join(" ", candidates.names()) + "' ;;";
    }
}
