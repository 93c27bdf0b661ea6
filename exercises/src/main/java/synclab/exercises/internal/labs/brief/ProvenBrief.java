package synclab.exercises.internal.labs.brief;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Simulation;

/**
 * A brief, and the proof that it can be met.
 *
 * @param witness the design that the budgets were measured from
 * @param neighbour another that meets them, so the brief does not hang on one lucky design
 */
record ProvenBrief(ClientBrief brief, Design witness, Design neighbour) {
    /** The most that a design which took no thought may earn: one pair of concerns. */
    private static final int MOST_WITHOUT_THOUGHT = Concern.LAG.check().points();

    /** Designs that need no knowledge of the client. */
    static final List<Design> RECIPES = List.of(
            // Lab 12's solution.
            Design.on("statesync")
                    .with(Knob.SNAPSHOT_EVERY, 2)
                    .with(Knob.INPUT_BUFFER, 1)
                    .with(Knob.INTERPOLATION, 150)
                    .with(Knob.DELTA, true),
            // What the adviser recommends for its fighting game, strategy game and shooter, at the nearest allowed
            // values.
            everyPeerTechnique("rollback").with(Knob.INPUT_DELAY, 3),
            everyPeerTechnique("lockstep").with(Knob.INPUT_DELAY, 3),
            Design.on("statesync")
                    .with(Knob.INPUT_BUFFER, 1)
                    .with(Knob.INTERPOLATION, 50)
                    .with(Knob.DELTA, true),
            // Every good thing turned on, in each engine.
            everyServerTechnique(),
            everyServerTechnique().with(Knob.PREDICT, "world"),
            everyPeerTechnique("rollback").with(Knob.INPUT_DELAY, 0),
            everyPeerTechnique("lockstep").with(Knob.INPUT_DELAY, 12));

    /**
     * Draws games and designs until one makes a sound brief. The client is drawn only once, so that each is as likely as
     * the others.
     */
    static ProvenBrief of(Variant variant) {
        Luck luck = variant.luck("brief");
        Client client = luck.oneOf(List.of(Client.values()));
        return Stream.generate(() -> attempt(client, luck))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    private static Optional<ProvenBrief> attempt(Client client, Luck luck) {
        Game game = client.drawGame(luck);
        Design witness = client.drawDesign(luck, game);
        ClientBrief brief = ClientBrief.around(
                client, game, Simulation.run(game.playedOn(witness).orElseThrow()));
        if (isMetWithDefaultPrediction(brief, witness)
                || isMetByRuleOfThumb(brief, witness)
                || !hasTradeOff(brief, witness)) {
            return Optional.empty();
        }
        List<Design> neighbours = witness.neighbours();
        List<Design> passing = neighbours.stream().filter(brief::isMetBy).toList();
        // With no neighbour that passes, only luck would find the witness. With many, the budgets would be slack.
        boolean sound = !passing.isEmpty()
                && 5 * passing.size() <= 2 * neighbours.size()
                && brief.isMetBy(witness)
                && allEarnLittle(brief, RECIPES)
                && brief.scoreOf(Design.STARTER) == 0
                && allEarnLittle(brief, Design.STARTER.singleChanges());
        return sound ? Optional.of(new ProvenBrief(brief, witness, passing.get(0))) : Optional.empty();
    }

    /** Such a brief is met at the first guess, by the longest input delay that the lag budget has room for. */
    private static boolean isMetWithDefaultPrediction(ClientBrief brief, Design witness) {
        return Knob.MAX_PREDICTION.isReadBy(witness)
                && brief.isMetBy(witness.with(Knob.MAX_PREDICTION, Knob.MAX_PREDICTION.atFirst()));
    }

    /** Such a brief is met at the first guess, or as soon as the traffic has shown how rare the snapshots must be. */
    private static boolean isMetByRuleOfThumb(ClientBrief brief, Design witness) {
        return Knob.INTERPOLATION.isReadBy(witness)
                && IntStream.rangeClosed(2, 5)
                        .mapToObj(ProvenBrief::ruleOfThumb)
                        .anyMatch(brief::isMetBy);
    }

    /** What a lecture suggests at 20 ticks a second: interpolate over one gap, and take a little of everything else. */
    private static Design ruleOfThumb(int snapshotEvery) {
        return everyServerTechnique()
                .with(Knob.SNAPSHOT_EVERY, snapshotEvery)
                .with(Knob.INTERPOLATION, 50 * snapshotEvery)
                .with(Knob.INPUT_BUFFER, 1);
    }

    /** Whether the engine's chief setting fails for one reason when it is lowered, and for another when it is raised. */
    private static boolean hasTradeOff(ClientBrief brief, Design witness) {
        Knob chief = Knob.INPUT_DELAY.isReadBy(witness) ? Knob.INPUT_DELAY : Knob.SNAPSHOT_EVERY;
        List<Set<String>> sides = witness.neighbours().stream()
                .filter(neighbour -> !neighbour.get(chief).equals(witness.get(chief)))
                .map(neighbour -> brief.mistakesOf(neighbour).stream()
                        .filter(mistake -> !mistake.equals(ClientBrief.FAR_OVER))
                        .collect(toSet()))
                .toList();
        return sides.size() == 2
                && !sides.get(0).containsAll(sides.get(1))
                && !sides.get(1).containsAll(sides.get(0));
    }

    private static boolean allEarnLittle(ClientBrief brief, List<Design> designs) {
        return designs.stream().allMatch(design -> brief.scoreOf(design) <= MOST_WITHOUT_THOUGHT);
    }

    private static Design everyServerTechnique() {
        return Design.on("statesync")
                .with(Knob.INTERPOLATION, "auto")
                .with(Knob.EXTRAPOLATION, 100)
                .with(Knob.INPUT_BUFFER, 2)
                .with(Knob.DELTA, true)
                .with(Knob.QUANTUM, 10);
    }

    private static Design everyPeerTechnique(String engine) {
        return Design.on(engine).with(Knob.TOPOLOGY, "relay").with(Knob.HASH_EVERY, 8);
    }
}
