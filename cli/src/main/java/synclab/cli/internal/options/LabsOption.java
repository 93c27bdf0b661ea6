package synclab.cli.internal.options;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.options.Completes.Names;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** The flag that picks some of the labs. */
public final class LabsOption {
    @Option(names = "--labs", paramLabel = "LIST", description = "Such as 3, or 1-4,7. By default, all of them.")
    @Completes(Names.LABS)
    @Nullable
    String list;

    public List<Lab> labs() {
        return list == null ? Labs.all() : Labs.chosen(list);
    }

    public String describe() {
        List<String> numbers =
                labs().stream().map(lab -> Integer.toString(lab.number())).toList();
        return (numbers.size() == 1 ? "lab " : "labs ") + String.join(", ", numbers);
    }
}
