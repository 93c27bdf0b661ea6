package synclab.exercises.internal.labs.brief;

import synclab.exercises.internal.brief.Budget;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;

/** A metric on which a client may set a budget. */
enum Figure {
    KEY_TO_SCREEN(
            Metric.KEY_TO_SCREEN_MS,
            Concern.LAG,
            2,
            "From a key until the player's own screen follows it",
            "A key waits for the input delay, and for any stall. So a delay can be too short as well as too long."),
    REMOTE_LAG(
            Metric.REMOTE_LAG_MS,
            Concern.LAG,
            2,
            "From an input until the others see it",
            "Whatever holds an input or a snapshot back adds to this. Which of those waits buys you least?"),
    THING_ERROR(
            Metric.THING_ERROR,
            Concern.LAG,
            5,
            "How far the puck is from where it is drawn, when a key takes effect",
            "The puck must be drawn where it will be when the key acts. That takes a prediction with exact facts and steady inputs."),
    UPLOAD(
            Metric.MAX_UPLOAD_KBPS,
            Concern.TRAFFIC,
            0,
            "What the busiest player sends",
            "It depends on how many machines a player sends to, and on what each packet repeats."),
    DOWNLOAD(
            Metric.MAX_DOWNLOAD_KBPS,
            Concern.TRAFFIC,
            0,
            "What the busiest player receives",
            "Packets can be smaller or rarer. See what each way costs in the other figures."),
    VIEW_ERROR(
            Metric.VIEW_ERROR,
            Concern.SMOOTHNESS,
            2,
            "How far the others are drawn from where they are, on average",
            "The others are drawn wrongly for as long as a screen guesses their inputs, or shows their past."),
    REPAIR(
            Metric.MAX_REPAIR,
            Concern.SMOOTHNESS,
            0,
            "The longest jump when a wrong guess is repaired",
            "A repair is as long as the run of guesses before it. What shortens the worst run, and at what price?"),
    REMOTE_JUMP(
            Metric.MAX_REMOTE_JUMP,
            Concern.SMOOTHNESS,
            0,
            "The furthest that another player moves on a screen in one tick",
            "A player leaps when news of it comes late, in a bunch, or not at all. That can happen on the way to the server or from it."),
    STALLS(
            Metric.STALL_TICKS,
            Concern.SMOOTHNESS,
            5,
            "Ticks that players spend frozen, all together",
            "A peer freezes when an input takes longer to arrive than it may wait or guess for. Jitter and loss count too."),
    RESIMULATION(
            Metric.RESIMULATED_FRAMES,
            Concern.SMOOTHNESS,
            0,
            "Frames that are run again, all players together",
            "Each wrong guess costs the frames that were run since. Fewer guesses are paid for in waiting.");

    private final Metric metric;
    private final Concern concern;
    private final int slack;
    private final String meaning;
    private final String advice;

    /** {@code slack} is added to the margin of a figure that can be so small that 4% of it is nothing. */
    Figure(Metric metric, Concern concern, int slack, String meaning, String advice) {
        this.metric = metric;
        this.concern = concern;
        this.slack = slack;
        this.meaning = meaning;
        this.advice = advice;
    }

    Metric metric() {
        return metric;
    }

    Concern concern() {
        return concern;
    }

    String meaning() {
        return meaning;
    }

    /** The run's figure and a margin of 4%, rounded up to a number that a client might name. */
    long limitAbove(Result run) {
        long least = run.metric(metric) * 104 / 100 + slack;
        long step = least < 50 ? 1 : least < 500 ? 5 : 10;
        return (least + step - 1) / step * step;
    }

    Budget atMost(long limit) {
        return Budget.atMost(metric, limit, advice).withMistake(concern.mistake());
    }
}
