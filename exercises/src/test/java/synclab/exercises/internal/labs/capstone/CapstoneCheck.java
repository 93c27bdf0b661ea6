package synclab.exercises.internal.labs.capstone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import synclab.exercises.child.Source;
import synclab.exercises.internal.gamejvm.GameJvm;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.labkit.GraderTools;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.submissions.JavaOutline;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;

/** Measures lab 16, and tries it on games that misbehave. The property {@code variants} says how many briefs to use. */
class CapstoneCheck {
    private static final int VARIANTS = Integer.getInteger("variants", 12);
    private static final int SEEDS = Integer.getInteger("seeds", 3);
    private static final List<Variant> COVERING = covering();

    @Test
    void theSolutionsMeetTheBudgetsOnHiddenNetworks() {
        LongSummaryStatistics atHome = new LongSummaryStatistics();
        LongSummaryStatistics rise = new LongSummaryStatistics();
        try (GameJvm jvm = new GameJvm()) {
            for (int student = 0; student < VARIANTS; student++) {
                CapstoneLab lab = new CapstoneLab(variant(student));
                List<Source> answer = lab.answer(Labs.SOLUTIONS.get(student % 2));
                long firstSeed = 1000L * (student + 1);
                jvm.mark(game -> {
                    assertThat(game.compile(answer)).isEmpty();
                    game.load();
                    long home = kbpsOf(lab, game, Labs.PUBLIC_SEED);
                    atHome.accept(home);
                    LongStream.range(firstSeed, firstSeed + SEEDS)
                            .forEach(seed -> rise.accept(kbpsOf(lab, game, seed) - home));
                    return home;
                });
            }
        }
        System.out.println("kbps at home: " + atHome + "\nkbps on another seed, less that at home: " + rise);
        assertThat(atHome.getMax()).isLessThanOrEqualTo(Budgets.SAFE_KBPS);
        assertThat(rise.getMax()).isLessThanOrEqualTo(Budgets.MOST_KBPS - Budgets.SAFE_KBPS);
    }

    /** Each is a pattern in the first solution, and what makes it go wrong only in a rare case. */
    private static final List<List<String>> NEAR_MISSES = List.of(
            List.of("(within\\(\\d+)(, shot)", "$1 + 1$2"),
            List.of("(within\\(\\d+)(, shot)", "$1 - 1$2"),
            List.of("(within\\(\\d+)(, prize)", "$1 + 1$2"),
            List.of("(\"age\"\\) >= \\d+)", "$1 - 1"),
            List.of("(\"age\"\\) >= \\d+)", "$1 + 1"),
            List.of("(\"age\"\\) >= \\d+)(?s)(.*)(shot.get\\(\"age\"\\) < \\d+)", "$1 && $3$2$3"),
            List.of("victims.get\\(0\\)", "victims.get(victims.size() - 1)"),
            List.of("victims.forEach", "victims.stream().limit(1).forEach"),
            List.of("near.get\\(0\\)", "near.get(near.size() - 1)"),
            List.of("if \\(visitor > 0", "$0 && !isDue"),
            List.of("stamina >=", "stamina >"),
            List.of("next.x\\(\\) == (x|thing.x\\(\\) \\+ vx)", "next.x() % WIDTH != 0"),
            List.of("next.y\\(\\) == me.y\\(\\) \\+ vy", "next.y() % HEIGHT != 0"));

    /** Otherwise a game could pass at home and fail on the course's seed. */
    @Test
    void aNearMissIsCaughtOnEverySeed() {
        List<String> missed = new ArrayList<>();
        int tried = 0;
        try (GameJvm jvm = new GameJvm()) {
            for (int student = 0; student < VARIANTS; student++) {
                Brief brief = Brief.of(variant(student));
                String right = new CapstoneLab(variant(student))
                        .answer(Labs.SOLUTIONS.get(0))
                        .get(0)
                        .text();
                for (List<String> change : NEAR_MISSES) {
                    String wrong = right.replaceFirst(change.get(0), change.get(1));
                    if (!wrong.equals(right)) {
                        tried += SEEDS;
                        long firstSeed = 1000L * student + 1;
                        jvm.mark(game -> seedsThatPass(brief, game, wrong, firstSeed))
                                .forEach(seed -> missed.add(change + " on seed " + seed + " of " + brief));
                    }
                }
            }
        }
        System.out.println(missed.size() + " of " + tried + " markings let a near miss pass");
        assertThat(missed).isEmpty();
    }

    /** A rule's points can be earned by a classmate's game only if its own brief has that very rule. */
    @Test
    void classmatesSeldomShareARule() {
        List<Brief> briefs = IntStream.range(0, 200)
                .mapToObj(student -> Brief.of(variant(student)))
                .toList();
        int pairs = 0;
        int sharing = 0;
        for (int first = 0; first < briefs.size(); first++) {
            for (Brief other : briefs.subList(0, first)) {
                Brief one = briefs.get(first);
                pairs++;
                // What a prize is worth shows only in the scores.
                boolean samePrizes = one.prize().name().equals(other.prize().name())
                        && one.prize().period() == other.prize().period()
                        && one.prize().prizeReach() == other.prize().prizeReach();
                boolean shares = samePrizes
                        || one.movement().equals(other.movement())
                        || one.weapon().equals(other.weapon());
                sharing += shares && one.field().equals(other.field()) ? 1 : 0;
            }
        }
        System.out.println(sharing + " of " + pairs + " pairs of students share one of rules 1 to 3");
        assertThat(sharing).isLessThan(pairs / 1000);
    }

    @Test
    void briefsTakeAboutAsMuchCode() {
        IntSummaryStatistics tokens = IntStream.range(0, 1000)
                .map(student -> JavaOutline.of(new CapstoneLab(variant(student))
                                .answer(Labs.SOLUTIONS.get(0))
                                .get(0))
                        .tokens()
                        .size())
                .summaryStatistics();
        System.out.println("Tokens in the first solution: " + tokens);
        assertThat(tokens.getMax()).isLessThan(tokens.getMin() * 5 / 4);
    }

    @Test
    void aGameThatMisbehavesEarnsNothingAndHarmsNoOther() {
        CapstoneLab lab = new CapstoneLab(Variant.SAMPLE);
        String right = lab.answer(Labs.SOLUTIONS.get(0)).get(0).text();
        String start = "int tick = state.tick() + 1;";
        try (GraderTools tools = new GraderTools()) {
            ToIntFunction<String> scoreWith = code -> lab
                    .mark(new MarkingJob(
                            List.of(new Source("MyGame.java", right.replace(start, start + code))), 1, tools))
                    .stream()
                    .mapToInt(Mark::score)
                    .sum();
            for (String code : List.of(
                    "System.exit(0);",
                    "while (tick > 0) {}",
                    "new Thread(() -> {}).start();",
                    "List<String> all = new ArrayList<>(); while (tick > 0) { all.add(\"x\".repeat(1 << 20)); }",
                    "java.util.Locale.setDefault(java.util.Locale.forLanguageTag(\"ar\")); if (tick > 0) { return null; }")) {
                assertThat(scoreWith.applyAsInt(code)).as(code).isZero();
            }
            assertThat(scoreWith.applyAsInt("System.out.println(tick);")).isEqualTo(10);
        }
    }

    private static List<Long> seedsThatPass(Brief brief, GameServices game, String source, long firstSeed) {
        assertThat(game.compile(List.of(new Source("MyGame.java", source)))).isEmpty();
        return LongStream.range(firstSeed, firstSeed + SEEDS)
                .filter(seed -> {
                    Map<Goal, Failure> failures = new EnumMap<>(Goal.class);
                    new RuleCheck(brief, game, failures).run(seed);
                    return failures.isEmpty();
                })
                .boxed()
                .toList();
    }

    private static long kbpsOf(CapstoneLab lab, GameServices game, long seed) {
        List<Budgets.Run> runs = Budgets.play(game, lab.material("play.toml"), seed);
        assertThat(runs).allMatch(run -> run.corrections() == 0 && run.denied() == 0);
        assertThat(Budgets.judge(runs)).allMatch(Mark::passed);
        return Budgets.worst(runs, Budgets.Run::kbps).kbps();
    }

    /** The first few have every mechanic and field between them, so that a short run leaves none out. */
    private static Variant variant(int student) {
        return student < COVERING.size() ? COVERING.get(student) : new Variant("", "student-" + student);
    }

    private static List<Variant> covering() {
        Set<Object> seen = new HashSet<>();
        List<Variant> chosen = new ArrayList<>();
        for (int student = 0; student < 100; student++) {
            Variant variant = new Variant("", "cover-" + student);
            Brief brief = Brief.of(variant);
            if (seen.addAll(List.of(
                    brief.field(),
                    brief.movement().name(),
                    brief.weapon().name(),
                    brief.prize().name(),
                    brief.reward().name()))) {
                chosen.add(variant);
                System.out.println(variant + ": " + brief);
            }
        }
        assertThat(seen).hasSize(2 + 4 + 3 + 3 + 3);
        return chosen;
    }
}
