package synclab.exercises.internal.brief;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.labs.Mark;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

/** Tests that a brief is not met by its starter with any one free setting changed. */
public final class SingleChanges {
    private SingleChanges() {}

    /** Tries every listed value of every free setting. A setting that lists none cannot be tried, and is named. */
    public static DesignLabDefinition.Audit audit(Brief brief) {
        Scenario starter = brief.freedom().starter();
        List<String> unlisted = new ArrayList<>();
        int tried = 0;
        int best = 0;
        for (FreeSetting setting : brief.freedom().settings()) {
            if (setting.values().isEmpty()) {
                unlisted.add(setting.path());
            }
            Optional<String> atFirst = setting.valueIn(starter);
            for (String value : setting.values()) {
                if (atFirst.equals(Optional.of(value))) {
                    continue;
                }
                tried++;
                Optional<List<Mark>> marks =
                        changed(starter, setting.setTo(value)).map(brief::mark);
                if (marks.isPresent() && marks.get().stream().allMatch(Mark::passed)) {
                    return new DesignLabDefinition.Audit(
                            false, setting.path() + " = " + value + " alone meets the brief");
                }
                best = Math.max(
                        best,
                        marks.orElse(List.of()).stream().mapToInt(Mark::score).sum());
            }
        }
        return new DesignLabDefinition.Audit(
                true,
                "all " + tried + " single changes fail, and the best earns " + best
                        + (unlisted.isEmpty()
                                ? ""
                                : "; not tried, for want of a list of values: " + String.join(", ", unlisted)));
    }

    /** Empty if the settings make no sense together, which no student could hand in either. */
    private static Optional<Scenario> changed(Scenario starter, Assignment change) {
        try {
            return Optional.of(starter.with(List.of(change)));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }
}
