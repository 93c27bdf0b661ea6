package synclab.exercises.internal.ownlabs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.exercises.child.Compiled;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.ClassChecks;
import synclab.exercises.internal.labkit.GraderTools;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.ownlabs.cases.Case;
import synclab.exercises.internal.ownlabs.cases.CaseRunner;
import synclab.exercises.internal.ownlabs.cases.CasesReader;
import synclab.exercises.internal.ownlabs.cases.StarterClass;
import synclab.exercises.internal.ownlabs.cases.WrittenCase;
import synclab.exercises.internal.ownlabs.folder.LabFolder;
import synclab.exercises.internal.ownlabs.folder.LabManifest;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.submissions.JavaFiles;
import synclab.exercises.internal.submissions.JavaOutline;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.runner.Parts;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

/** An instructor's lab whose answer is a class, which is marked by cases. */
final class OwnCodeLab extends OwnLab {
    private static final String SOLUTION = Labs.SOLUTIONS.get(0);

    private final LabFolder source;
    private final String readme;
    private final StarterClass starter;
    private final List<WrittenCase> written;

    /** The solution is run once for each seed, however many answers are marked. */
    private final Map<Long, List<Case>> casesBySeed = new ConcurrentHashMap<>();

    OwnCodeLab(LabFolder folder, CheckedTable top, LabManifest manifest) {
        super(folder, manifest);
        top.allowOnly(LabManifest.KEYS);
        source = folder;
        readme = folder.prose(LabFolder.README).orElse("");
        if (readme.isBlank() && !manifest.isCopy()) {
            throw folder.errorIn(LabFolder.README, "this is missing or empty. Write the lab's rules in it.");
        }
        if (!solutions().contains(SOLUTION) && !manifest.isCopy()) {
            throw folder.errorIn(SOLUTION + "/" + fileName(), "this is missing. Add it, since it proves the cases.");
        }
        try {
            starter = new StarterClass(starters());
        } catch (BadInput e) {
            throw Place.of(folder.root().resolve(LabFolder.STARTER).resolve(fileName()))
                    .addTo(e);
        }
        written = CasesReader.read(folder.table(CasesReader.FILE), manifest, starter);
        manifest.requireTests(top, this::hasTests, "a [[case]] to " + CasesReader.FILE);
        audit("cases", this::auditCases);
    }

    @Override
    public List<Mark> mark(MarkingJob job) {
        List<Case> cases = casesFor(job.seed(), job.tools());
        try (CaseRunner runner = new CaseRunner(starter)) {
            Compiled program = compile(job.files(), job.tools());
            Optional<Failure> compileError = ClassChecks.compileError(program);
            runner.load(program);
            return ClassChecks.run(
                    criteria(),
                    check -> new Mark(
                            check,
                            compileError.or(() -> runner.firstMiss(cases.stream()
                                            .filter(each -> each.check().equals(check.name()))
                                            .toList())
                                    .map(CaseRunner.Miss::failure)),
                            ""));
        }
    }

    /** Two labs may ask for the same methods, so a class of another name must not be in another lab's package. */
    @Override
    public boolean recognises(Source file) {
        if (SourceNames.baseName(file).toLowerCase(Locale.ROOT).contains(".toml")) {
            return false;
        }
        JavaOutline outline = JavaOutline.of(file);
        boolean inAnotherLab = isElsewhere(file)
                || (outline.packageName().matches("lab\\d\\d")
                        && !outline.packageName().equals(folder()));
        return (!inAnotherLab || outline.types().contains(starter.name())) && starter.isAnsweredIn(outline);
    }

    @Override
    public List<Source> answerAround(Source main, List<Source> files) {
        return JavaFiles.withHelpers(main, files);
    }

    @Override
    public Scenario scenarioOf(List<Source> answer, List<Assignment> assignments) {
        throw noGame();
    }

    @Override
    public Parts engine() {
        throw noGame();
    }

    @Override
    String readme() {
        return readme;
    }

    @Override
    boolean hasTests(String check) {
        return written.stream().anyMatch(each -> each.check().equals(check));
    }

    @Override
    Map<String, String> testsInSight() {
        return fileOf(written.stream()
                .filter(each -> !hidden().contains(each.check()))
                .map(each -> each.draw().apply(new Luck(Labs.PUBLIC_SEED, 0)))
                .toList());
    }

    @Override
    Map<String, String> allTests(long seed) {
        try (GraderTools tools = new GraderTools()) {
            return fileOf(casesFor(seed, tools));
        }
    }

    private BadInput noGame() {
        return new BadInput("lab " + number()
                + " calls your class directly, and has no game to show. Use \"synclab lab check " + number() + "\".");
    }

    private static Map<String, String> fileOf(List<Case> cases) {
        return Map.of(CasesReader.FILE, cases.stream().map(Case::toToml).collect(joining()));
    }

    private List<Case> casesFor(long seed, GraderTools tools) {
        return casesBySeed.computeIfAbsent(seed, unused -> {
            List<Case> cases = new ArrayList<>();
            written.forEach(each -> cases.add(each.draw().apply(new Luck(seed, cases.size()))));
            if (written.stream().anyMatch(WrittenCase::isRandom)) {
                try (CaseRunner solution = runnerOf(SOLUTION, tools)) {
                    IntStream.range(0, cases.size())
                            .filter(index -> written.get(index).isRandom())
                            .forEach(index -> cases.set(index, solution.answered(cases.get(index))));
                }
            }
            return cases;
        });
    }

    /** A report does not say which line of the cases a solution fails, and this does. */
    private Audit auditCases() {
        try (GraderTools tools = new GraderTools()) {
            List<Case> cases = casesFor(Labs.PUBLIC_SEED, tools);
            for (String solution : solutions()) {
                try (CaseRunner runner = runnerOf(solution, tools)) {
                    Optional<CaseRunner.Miss> miss = runner.firstMiss(cases);
                    if (miss.isPresent()) {
                        return new Audit(
                                false,
                                String.valueOf(miss.get().blaming(solution).getMessage()));
                    }
                }
            }
            return new Audit(true, "all " + cases.size() + " fit the starter, and agree with each solution");
        }
    }

    private CaseRunner runnerOf(String solution, GraderTools tools) {
        if (!solutions().contains(solution)) {
            throw source.errorIn(solution, "this is missing. Add it, since random cases take their results from it.");
        }
        Compiled program = compile(filesOfAnswer(solution), tools);
        if (!program.errors().isEmpty()) {
            throw source.errorIn(
                    solution,
                    "this does not compile: "
                            + program.errors().get(0).lines().findFirst().orElse(""));
        }
        CaseRunner runner = new CaseRunner(starter);
        runner.load(program);
        return runner;
    }

    /** An answer that lacks one of the starter's helper files gets it from the starter, in the answer's own package. */
    private Compiled compile(List<Source> files, GraderTools tools) {
        String home = JavaOutline.of(files.get(0)).packageName();
        String declaration = home.isEmpty() ? "" : "package " + home + ";";
        Stream<Source> given = starters().stream()
                .skip(1)
                .map(file ->
                        new Source(file.name(), declaration + file.text().replaceFirst("(?m)^\\h*package [^;]+;", "")));
        List<Source> known = Stream.concat(files.stream(), given).toList();
        return tools.compiler().compile(JavaFiles.withHelpers(files.get(0), known));
    }
}
