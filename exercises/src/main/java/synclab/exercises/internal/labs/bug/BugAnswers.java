package synclab.exercises.internal.labs.bug;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.core.Position;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Labs;
import synclab.runner.scenario.Engine;

/** Works out the right and the wrong answers to one variant. Their findings are derived, and not read from a run. */
final class BugAnswers {
    /** Two links that any input delay covers, so that they decide the order of arrival and nothing else. */
    private static final int QUICK_MILLIS = 10;

    private static final int SLOW_MILLIS = 40;

    /**
     * The play of one scenario.
     *
     * @param moment the number of the input that meets the trigger
     * @param rollsBack whether the partner holds its key and the third player taps one, which makes the actor's machine
     *     meet the trigger twice
     */
    private record Plan(int actor, int partner, int moment, boolean rollsBack) {
        Plan swapped() {
            return new Plan(partner, actor, moment, rollsBack);
        }

        Plan at(int other) {
            return new Plan(actor, partner, other, rollsBack);
        }
    }

    private final FindTheBugLab lab;
    private final GameSetup game;
    private final HiddenFault fault;
    private final Trigger trigger;

    BugAnswers(FindTheBugLab lab) {
        this.lab = lab;
        this.game = lab.bugCase().game().bare();
        this.fault = lab.bugCase().fault();
        this.trigger = fault.trigger();
    }

    List<Source> named(String which) {
        boolean second = which.equals(Labs.SOLUTIONS.get(1));
        Plan plan = second ? new Plan(3, 1, momentFor(2), true) : new Plan(1, 2, momentFor(1), false);
        String bug = bug(plan);
        String control = control(plan);
        int frame = plan.moment() + game.inputDelay();
        String field = field();
        switch (which) {
            case "too-large" -> bug = lab.session().text();
            case "no-desync" -> bug = bug.replaceAll("inputs = \".*\"", "inputs = \"F\"");
            case "breaks-right-engine" -> bug = bug.replace("[world]", "[world]\nspeed_percent = 90");
            case "too-many-presses" ->
                // The last player takes no part, and fires only once the moment is over.
                bug = bug.replace(
                        "inputs = \"S\"", "inputs = \"S*" + plan.moment() + " F*" + BugMarking.MOST_PRESSES + "\"");
            case "wrong-frame" -> frame = plan.moment();
            case "wrong-field" -> field = "present";
            case "unproven-kind" -> control = lab.starters().get(2).text();
            default -> {}
        }
        String finding = "frame = " + frame + "\nentity = \"player " + plan.actor() + "\"\nfield = \"" + field
                + "\"\nkind = \"" + fault.kind().key() + "\"\n";
        return List.of(
                lab.file(LabFile.BUG, bug), lab.file(LabFile.FINDING, finding), lab.file(LabFile.CONTROL, control));
    }

    private String bug(Plan plan) {
        return switch (fault.kind()) {
            case UNSAVED_STATE -> plan.rollsBack() ? guessingOneFrame(plan) : selfTested(LabFile.BUG, plan);
            case STALE_CACHE -> guessingOneFrame(plan);
            case ARRIVAL_ORDER -> inLockstep(LabFile.BUG, plan, plan.actor());
            case ROUNDING, LOCAL_PLAYER, COUNTER_WRAP -> inLockstep(LabFile.BUG, plan, 0);
        };
    }

    private String control(Plan plan) {
        return switch (fault.kind()) {
            case UNSAVED_STATE, STALE_CACHE -> selfTested(LabFile.CONTROL, plan);
            case ROUNDING, LOCAL_PLAYER -> inLockstep(LabFile.CONTROL, plan.swapped(), 0);
            case ARRIVAL_ORDER -> inLockstep(LabFile.CONTROL, plan, plan.partner());
            // No machine of the first three has just wrapped when a fifth would have.
            case COUNTER_WRAP -> inLockstep(LabFile.CONTROL, plan.at(momentFor(5)), 0);
        };
    }

    /** The first input after the lead-up, or for a counter, the first in whose frame this machine's has just wrapped. */
    private int momentFor(int machine) {
        int moment = trigger.held() + 1;
        while (fault.kind() == FaultKind.COUNTER_WRAP && !fault.hasJustWrapped(machine, moment + game.inputDelay())) {
            moment++;
        }
        return moment;
    }

    private String field() {
        return switch (fault.symptom()) {
            case LOST_STEP, DOUBLE_STEP -> trigger.key() == Input.LEFT || trigger.key() == Input.RIGHT ? "x" : "y";
            case EXTRA_POINT -> "score";
            case EXTRA_HIT -> "hits";
        };
    }

    private String guessingOneFrame(Plan plan) {
        int latency = GameSetup.TICK_MILLIS * (game.inputDelay() + 1);
        return game.withLatency(latency).opening(LabFile.BUG.scenarioName(), Engine.ROLLBACK, ticks(plan), false)
                + players(plan, 0);
    }

    private String selfTested(LabFile role, Plan plan) {
        return game.withLatency(QUICK_MILLIS).opening(role.scenarioName(), Engine.ROLLBACK, ticks(plan), true)
                + players(plan, 0);
    }

    private String inLockstep(LabFile role, Plan plan, int slowPlayer) {
        return game.withLatency(QUICK_MILLIS).opening(role.scenarioName(), Engine.LOCKSTEP, ticks(plan), false)
                + players(plan, slowPlayer);
    }

    private static int ticks(Plan plan) {
        return plan.moment() + BugMarking.MOST_PRESSES;
    }

    /** {@code slowPlayer} is 0 if all have the same link. */
    private String players(Plan plan, int slowPlayer) {
        List<Route> routes = IntStream.range(0, game.size() * game.size())
                .mapToObj(cell -> routes(plan, Position.ofCell(cell % game.size(), cell / game.size())))
                .filter(tried -> new Playthrough(game.rules(), tried, plan.moment()).firstMoment(trigger) > 0)
                .findFirst()
                .orElseThrow();
        return IntStream.rangeClosed(1, routes.size())
                .mapToObj(player -> GameSetup.table(routes.get(player - 1))
                        + (player == slowPlayer ? "latency_ms = " + SLOW_MILLIS + "\n" : ""))
                .collect(joining());
    }

    private List<Route> routes(Plan plan, Position partnerStart) {
        List<Input> acting = new ArrayList<>(endingAt(plan.moment() - 1, trigger.held(), trigger.leadUp()));
        acting.add(trigger.key());
        Input tap = trigger.partnerKey() == Input.UP ? Input.DOWN : Input.UP;
        Route third = new Route(
                Position.ofCell(0, 0), plan.rollsBack() ? endingAt(plan.moment(), 1, tap) : List.of(Input.STAY));
        List<Route> routes = new ArrayList<>(Collections.nCopies(ScenarioLimits.MOST_PLAYERS, third));
        routes.set(plan.actor() - 1, new Route(trigger.centre(), acting));
        routes.set(
                plan.partner() - 1,
                new Route(partnerStart, endingAt(plan.moment(), plan.rollsBack() ? 2 : 1, trigger.partnerKey())));
        return routes;
    }

    /** Stays, and then holds the key for {@code count} inputs, of which the last is number {@code last}. */
    private static List<Input> endingAt(int last, int count, Input key) {
        return IntStream.rangeClosed(1, last)
                .mapToObj(number -> number > last - count ? key : Input.STAY)
                .toList();
    }
}
