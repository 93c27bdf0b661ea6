package synclab.runner.internal.gamecheck;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import synclab.core.World;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.gamecheck.code.CodeScan;
import synclab.runner.internal.gamecheck.code.Suspect;
import synclab.runner.internal.gamecheck.code.Watch;
import synclab.runner.internal.loading.GameCode;

/**
 * Looks for what differs between machines: clocks, unseeded random numbers and hash order. A suspect in the code is
 * enough to fail. Playing the rounds again, as another machine might, adds the frame, thing and field.
 */
final class SecondMachine {
    /** Each costs another play of every round. */
    private static final int MOST_WALKS_REVERSED = 8;

    private final GameCode code;
    private final List<Round> rounds;
    private final Findings findings;

    /** The first difference, and the suspects that had run by then. One that has run harmlessly for long comes last. */
    private record Parting(Finding.Symptom symptom, List<Suspect> suspects) {}

    SecondMachine(GameCode code, List<Round> rounds, Findings findings) {
        this.code = code;
        this.rounds = rounds;
        this.findings = findings;
    }

    /** The watch is the one that saw the rounds played. */
    void check(CodeScan scan, Watch first) {
        Map<Suspect, Integer> ran = first.firstFrames();
        ran.forEach((suspect, frame) -> {
            if (suspect.sort() != Suspect.Sort.HASH_ORDER || !first.isOrderBlind(suspect)) {
                findingOf(suspect).ifPresent(finding -> findings.add(finding.inFrame(frame)));
            }
        });
        scan.suspects().forEach(suspect -> findingOf(suspect).ifPresent(findings::add));

        Optional<Parting> parting = playAgain(Watch::skewClock, "on one machine", "on another");
        if (parting.isPresent()) {
            blame(parting.get());
            return;
        }
        ran.keySet().stream()
                .filter(suspect -> suspect.sort() == Suspect.Sort.HASH_ORDER)
                .sorted(Comparator.comparing(first::isOrderBlind))
                .limit(MOST_WALKS_REVERSED)
                .forEach(walk -> playAgain(watch -> watch.reverse(walk), "in one order", "in the opposite order")
                        .ifPresent(found ->
                                findings.add(findingOf(walk).orElseThrow().showing(Optional.of(found.symptom())))));
    }

    private void blame(Parting parting) {
        Finding likeliest = parting.suspects().stream()
                .sorted(Comparator.comparing(suspect -> suspect.sort() == Suspect.Sort.HASH_ORDER))
                .flatMap(suspect -> findingOf(suspect).stream())
                .findFirst()
                .orElse(new Finding(
                        Problem.UNREPEATABLE,
                        code.wholeMethod(parting.symptom().frame() == 0 ? "start" : "act"),
                        "Two copies of the game, given the same seed and inputs, came apart."));
        findings.add(likeliest.showing(Optional.of(parting.symptom())));
    }

    private Optional<Parting> playAgain(Consumer<Watch> difference, String whereFirst, String whereSecond) {
        try (GameCopy copy = new GameCopy(code, difference)) {
            for (Round round : rounds) {
                World world = copy.start(round);
                Optional<Finding.Symptom> symptom =
                        Finding.Symptom.between(0, round.start(), whereFirst, GameCopy.thingsOf(world), whereSecond);
                for (int index = 0; symptom.isEmpty() && index < round.frames().size(); index++) {
                    Round.Frame frame = round.frames().get(index);
                    world = copy.step(world, frame);
                    symptom = Finding.Symptom.between(
                            frame.number(), frame.things(), whereFirst, GameCopy.thingsOf(world), whereSecond);
                }
                if (symptom.isPresent()) {
                    Map<Suspect, Integer> ran = copy.watch.firstFrames();
                    List<Suspect> suspects = new ArrayList<>(ran.keySet());
                    suspects.sort(Comparator.comparing(suspect -> requireNonNull(ran.get(suspect))));
                    Collections.reverse(suspects);
                    return Optional.of(new Parting(symptom.get(), suspects));
                }
            }
        } catch (GameFault fault) {
            findings.add("", Finding.of(Problem.CRASH, "On a second machine, ", fault, code));
        }
        return Optional.empty();
    }

    private static Optional<Finding> findingOf(Suspect suspect) {
        String what = suspect.what();
        return switch (suspect.sort()) {
            case CLOCK ->
                found(
                        Problem.CLOCK,
                        suspect,
                        what + " reads a clock, and no two machines run a frame at the same time.");
            case RANDOM -> found(Problem.RANDOM, suspect, what + " has no seed, so each machine draws other numbers.");
            case IDENTITY_HASH ->
                found(
                        Problem.IDENTITY_HASH,
                        suspect,
                        "This uses " + what + ", which differs from one run of Java to the next.");
            case HASH_ORDER ->
                found(
                        Problem.HASH_ORDER,
                        suspect,
                        "This goes through " + what + ", whose order may differ between machines.");
            case STATIC_WRITE, GAME_FIELD_WRITE, FLOATING_POINT -> Optional.empty();
        };
    }

    private static Optional<Finding> found(Problem problem, Suspect suspect, String cause) {
        return Optional.of(new Finding(problem, suspect.place(), cause));
    }
}
