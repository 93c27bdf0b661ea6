package synclab.exercises.internal.labs.brief;

import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.internal.brief.Freedom;
import synclab.exercises.labs.Labs;

/** Works out the right and the wrong answers to one student's brief. */
final class BriefAnswers {
    private BriefAnswers() {}

    static String textOf(String which, ProvenBrief proven) {
        ClientBrief brief = proven.brief();
        if (which.equals(Labs.SOLUTIONS.get(0))) {
            return brief.fileWith(proven.witness());
        }
        if (which.equals(Labs.SOLUTIONS.get(1))) {
            return brief.fileWith(proven.neighbour());
        }
        return switch (which) {
            case Freedom.CHANGES_BRIEF ->
                brief.fileWith(proven.witness()).replaceFirst("latency_ms = \\d+", "latency_ms = 1");
            case Freedom.VALUE_NOT_ALLOWED -> brief.fileWith(proven.witness().with(Knob.HASH_EVERY, 240));
            default -> brief.fileWith(designThatMakes(which, proven));
        };
    }

    /** The nearest design to the witness that is diagnosed with this mistake. */
    private static Design designThatMakes(String mistake, ProvenBrief proven) {
        List<Design> near = proven.witness().singleChanges();
        return Stream.concat(near.stream(), near.stream().flatMap(design -> design.singleChanges().stream()))
                .filter(design -> proven.brief().mistakesOf(design).contains(mistake))
                .findFirst()
                .orElseThrow();
    }
}
