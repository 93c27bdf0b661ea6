package synclab.exercises.internal.labs.bug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.lockstep.LockstepParts;
import synclab.runner.Diagnosis;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;

/** One scenario's run on the faulty engine, with what each machine did in it. */
record Experiment(Scenario scenario, Result result, List<FaultyGame> machines) {
    /** Twenty times as long as the longest scenario takes on a good link. */
    static final int MOST_SECONDS = 60;

    static Experiment run(Scenario scenario, HiddenFault fault) {
        List<FaultyGame> machines = new ArrayList<>();
        Parts watched = new Parts() {
            @Override
            public LockstepParts lockstep(Scenario played) {
                return fault.lockstep(played, machines::add);
            }
        };
        return new Experiment(scenario, resultOn(watched, scenario), machines);
    }

    /** A run that takes more than {@link #MOST_SECONDS} of the game's time is cut off, and has not finished. */
    static Result resultOn(Parts parts, Scenario scenario) {
        Simulation simulation = new Simulation(scenario.withoutExpectations(), parts, null);
        simulation.advanceTo(MOST_SECONDS * 1_000_000L);
        return simulation.result();
    }

    Optional<Diagnosis> diagnosis() {
        return result.diagnosis();
    }

    long presses() {
        return machines.stream().mapToLong(FaultyGame::ownPresses).sum();
    }

    boolean failsSelfTest() {
        return diagnosis()
                .filter(found -> found.first().node() == found.second().node())
                .isPresent();
    }

    /** Whether every machine met the trigger, and none went wrong. */
    boolean isHarmless() {
        return diagnosis().isEmpty()
                && machines.stream()
                        .map(machine -> machine.firings().values())
                        .allMatch(firings ->
                                !firings.isEmpty() && firings.stream().noneMatch(FaultyGame.Firing::misfired));
    }

    /** The machines that went wrong in the frame of the desync, each with the player who set it off there. */
    SortedMap<Integer, Integer> actorsByWrongMachine() {
        SortedMap<Integer, Integer> actors = new TreeMap<>();
        for (FaultyGame machine : machines) {
            diagnosis()
                    .map(found -> machine.firings().get(found.frame()))
                    .filter(FaultyGame.Firing::misfired)
                    .ifPresent(firing -> actors.put(machine.machine(), firing.actor()));
        }
        return actors;
    }
}
