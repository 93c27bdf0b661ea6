package synclab.runner.advise;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The adviser's answer.
 *
 * @param assessments one for each {@link Design}, in its order
 */
public record Advice(Needs needs, List<Assessment> assessments) {
    /** The cheapest design that meets every need. One that needs the physics rewritten counts as the dearest. */
    public Optional<Assessment> choice() {
        return Optional.of(closest()).filter(assessment -> assessment.standing() == Assessment.Standing.MEETS);
    }

    /** The design that misses the fewest needs, of those that were run. There is one, since state sync always is. */
    public Assessment closest() {
        return assessments.stream()
                .filter(assessment -> assessment.standing() != Assessment.Standing.RULED_OUT)
                .min(Comparator.comparingInt((Assessment each) -> each.against().size())
                        .thenComparing(each -> each.design().engine().hasPeers() && !needs.deterministic())
                        .thenComparing(Assessment::design))
                .orElseThrow();
    }
}
