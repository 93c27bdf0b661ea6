package synclab.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.ui.internal.painter.PictureView;

/**
 * Times the real window: frames a second in playback, from a slider's move to the repaint, and the longest
 * that the window goes without a frame meanwhile.
 */
final class DashboardBenchmark {
    private static final int MOVES = 40;
    private static final int PLAYBACK_SECONDS = 10;
    private static final int SETTLING_SECONDS = 15;

    private final Scene scene;

    private DashboardBenchmark(Scene scene) {
        this.scene = scene;
    }

    /**
     * The arguments are a scenario, then any number of KEY=VALUE. The property {@code speed} plays it at that
     * percentage of full speed, and not at the one that the window opens with.
     */
    public static void main(String[] args) {
        Scenario scenario = Scenarios.load(
                args[0], Stream.of(args).skip(1).map(Assignment::ofSet).toList());
        WindowDriver.drive(scenario, scene -> new DashboardBenchmark(scene).measure());
    }

    private void measure() throws InterruptedException {
        while (WindowDriver.read(() -> shownRun().isEmpty())) {
            TimeUnit.MILLISECONDS.sleep(100);
        }
        Integer speedPercent = Integer.getInteger("speed");
        if (speedPercent != null) {
            WindowDriver.onFx(() -> WindowDriver.setSpeed(scene, speedPercent));
        }
        measureRound("Just opened, while Java still compiles the code");
        TimeUnit.SECONDS.sleep(SETTLING_SECONDS);
        measureRound("Again, " + SETTLING_SECONDS + " seconds later");
    }

    private void measureRound(String title) throws InterruptedException {
        double cpuAtStart = cpuMillis();
        FrameTimer playback = FrameTimer.started();
        TimeUnit.SECONDS.sleep(PLAYBACK_SECONDS);
        int frames = playback.finish().size();
        double cpuPerFrame = (cpuMillis() - cpuAtStart) / frames;

        FrameTimer moving = FrameTimer.started();
        List<Long> millis = new ArrayList<>();
        for (int move = 1; move <= MOVES; move++) {
            millis.add(millisToRepaint(100 + 5 * (move % 10) + 5));
            TimeUnit.MILLISECONDS.sleep(100);
        }
        List<Long> gaps = moving.finish();
        long first = millis.get(0);
        Collections.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s%n  playback %.1f frames/s, at %.1f ms of CPU a frame%n"
                        + "  slider to repaint: median %d ms, 90th percentile %d ms, worst %d ms, first %d ms%n"
                        + "  between frames meanwhile: median %d ms, 99th percentile %d ms, worst %d ms%n",
                title,
                frames / (double) PLAYBACK_SECONDS,
                cpuPerFrame,
                millis.get(MOVES / 2),
                millis.get(MOVES * 9 / 10),
                millis.get(MOVES - 1),
                first,
                gaps.get(gaps.size() / 2),
                gaps.get(gaps.size() * 99 / 100),
                gaps.get(gaps.size() - 1));
    }

    /** The pulse that first holds the new run is only known to be drawn once the next ends, so this is an upper bound. */
    private long millisToRepaint(int latencyMillis) {
        CompletableFuture<Long> repainted = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            String before = shownRun();
            AtomicInteger pulses = new AtomicInteger();
            scene.addPostLayoutPulseListener(new Runnable() {
                @Override
                public void run() {
                    if (!shownRun().equals(before) && pulses.incrementAndGet() == 2) {
                        Platform.runLater(() -> {
                            repainted.complete(System.nanoTime());
                            scene.removePostLayoutPulseListener(this);
                        });
                    }
                }
            });
            ((Slider) scene.lookup("#network-latency_ms")).setValue(latencyMillis);
        });
        return TimeUnit.NANOSECONDS.toMillis(repainted.join() - start);
    }

    /** The processor time of the program's own threads, so without Java's compiler and garbage collector. */
    private static double cpuMillis() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return LongStream.of(threads.getAllThreadIds())
                        .map(id -> Math.max(0, threads.getThreadCpuTime(id)))
                        .sum()
                / 1e6;
    }

    /**
     * Words that change when a run with another latency is shown: those on the stage's wire, or in Details the digest.
     * They are empty until the first run is shown.
     */
    private String shownRun() {
        if (scene.lookup("#row-1-picture") instanceof PictureView row) {
            return row.picture()
                    .panel("wire")
                    .map(wire -> String.join(" ", wire.texts()))
                    .orElse("");
        }
        return scene.lookup("#score-statesync-digest") instanceof Label label ? label.getText() : "";
    }

    /** A pulse cannot end until the one before it is drawn, so in playback a pulse is a frame. */
    private static final class FrameTimer extends AnimationTimer {
        private final List<Long> gapsMillis = new ArrayList<>();
        private long lastNanos;

        static FrameTimer started() {
            FrameTimer frames = new FrameTimer();
            Platform.runLater(frames::start);
            return frames;
        }

        @Override
        public void handle(long pulseNanos) {
            long nanos = System.nanoTime();
            if (lastNanos != 0) {
                gapsMillis.add(TimeUnit.NANOSECONDS.toMillis(nanos - lastNanos));
            }
            lastNanos = nanos;
        }

        /** The time from each frame to the next, shortest first. */
        List<Long> finish() {
            CompletableFuture.runAsync(this::stop, Platform::runLater).join();
            return gapsMillis.stream().sorted().toList();
        }
    }
}
