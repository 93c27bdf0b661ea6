package synclab.ui.internal.play;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import synclab.core.internal.engine.GameFault;
import synclab.runner.Addresses;
import synclab.runner.LiveGame;
import synclab.runner.Meeting;
import synclab.runner.Result;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.play.Round;
import synclab.ui.internal.look.StatusTone;

/** One real game, from its lobby to its end, on a thread of its own. Its listener is called on the JavaFX thread. */
final class RealGameSession {
    /** Enough for a goodbye to cross the longest latency and jitter that a scenario can add. */
    private static final int GOODBYE_SECONDS = 12;

    /** Opens the socket. It may look a name up, so it runs on the session's thread. */
    interface Opener {
        Meeting open() throws IOException;
    }

    /** Hears how the session is going, in order to show it. */
    interface SessionListener {
        /** Reports on the lobby. For a host, {@code invitations} are the addresses at which guests can reach it. */
        void onWaiting(String status, List<InetSocketAddress> invitations, boolean needsGuestsCode);

        /** Everyone is ready. It is called again and again until the game begins. */
        void onCountdown(Meeting.Countdown countdown);

        /** The events are those of this machine's player since the last call. */
        void onProgress(RealGameLog.GameFacts facts, List<TraceEvent> events);

        void onEnd(StatusTone tone, String how, boolean wasPlayedOut);

        void onFailure(String why);
    }

    final HeldKeys keys = new HeldKeys();

    private final SessionListener listener;
    private final RealGameLog log = new RealGameLog();
    private final Queue<String> chatToSend = new ConcurrentLinkedQueue<>();
    private final Queue<TraceEvent> pendingEvents = new ConcurrentLinkedQueue<>();
    private final AtomicReference<RealGameLog.@Nullable GameFacts> pendingFacts = new AtomicReference<>();
    private final CompletableFuture<Optional<Result>> outcome = new CompletableFuture<>();
    /** Ctrl+C, or closing the dashboard, would otherwise end the process before the others were told. */
    private final Thread atExit = new Thread(this::leaveAndWait);

    private volatile boolean leaving;

    RealGameSession(SessionListener listener) {
        this.listener = listener;
    }

    /** {@code checkPatience} throws {@link BadInput} once the wait for the game has gone on too long. */
    void start(Opener opener, Consumer<Meeting> checkPatience) {
        Thread thread = new Thread(() -> run(opener, checkPatience), "real game");
        thread.setDaemon(true);
        Runtime.getRuntime().addShutdownHook(atExit);
        thread.start();
    }

    void say(String text) {
        chatToSend.add(text);
    }

    void leave() {
        leaving = true;
    }

    /** Empty if the player left before the game began. */
    CompletableFuture<Optional<Result>> outcome() {
        return outcome;
    }

    private void run(Opener opener, Consumer<Meeting> checkPatience) {
        try {
            outcome.complete(meetAndPlay(opener, checkPatience));
        } catch (BadInput | GameFault | IOException e) {
            outcome.completeExceptionally(e);
            Platform.runLater(() -> listener.onFailure(Refusals.explain(e)));
        } catch (RuntimeException e) {
            outcome.completeExceptionally(e);
            Platform.runLater(() -> {
                listener.onFailure(Messages.get("fault", e));
                throw e;
            });
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(atExit);
            } catch (IllegalStateException shuttingDown) {
                // The hook has begun, and ends now that the outcome is in.
            }
        }
    }

    private void leaveAndWait() {
        leave();
        outcome.handle((result, failure) -> true)
                .completeOnTimeout(false, GOODBYE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private Optional<Result> meetAndPlay(Opener opener, Consumer<Meeting> checkPatience) throws IOException {
        try (Meeting meeting = opener.open()) {
            List<InetSocketAddress> invitations =
                    meeting.wanted() > 0 ? Addresses.reaching(meeting.address()) : List.of();
            meeting.countDownFrom(Round.COUNTDOWN_MILLIS);
            String told = "";
            while (!leaving) {
                String status = meeting.wanted() > 0
                        ? Messages.get("real.waiting.host", meeting.guests(), meeting.wanted())
                        : Messages.get("real.waiting.guest", meeting.place());
                if (!status.equals(told) && meeting.countdown().isEmpty()) {
                    told = status;
                    Platform.runLater(() -> listener.onWaiting(status, invitations, meeting.needsGuestsCode()));
                }
                Optional<LiveGame> begun = meeting.poll(this::record);
                meeting.countdown().ifPresent(countdown -> Platform.runLater(() -> listener.onCountdown(countdown)));
                if (begun.isPresent()) {
                    return Optional.of(play(begun.get()));
                }
                if (meeting.countdown().isEmpty()) {
                    checkPatience.accept(meeting);
                }
            }
            if (meeting.countdown().isPresent()) {
                Platform.runLater(() -> listener.onEnd(StatusTone.PLAIN, Messages.get("real.end.you"), false));
            }
            return Optional.empty();
        }
    }

    private Result play(LiveGame game) throws IOException {
        log.setSeat(game.seat());
        long startNanos = System.nanoTime();
        keys.useClock(() -> (System.nanoTime() - startNanos) / 1_000_000);
        game.steer(keys);
        while (!game.isOver() && !leaving) {
            while (game.hasStarted() && !chatToSend.isEmpty()) {
                game.say(chatToSend.remove());
            }
            game.step();
            publish(log.facts(game.scenario().get(Settings.ENGINE)));
        }
        boolean left = !game.isOver();
        game.leave();
        Result result = game.result();
        String how = left
                ? Messages.get("real.end.you")
                : game.fault()
                        .map(fault -> Messages.get("real.end.fault", fault))
                        .orElseGet(() -> endOf(result));
        Platform.runLater(() -> listener.onEnd(
                result.passed() ? StatusTone.GOOD : left ? StatusTone.PLAIN : StatusTone.BAD, how, result.finished()));
        return result;
    }

    private void record(TraceEvent event) {
        log.add(event);
        if (log.isOwn(event)) {
            pendingEvents.add(event);
        }
    }

    /** Hands the facts to the window. They replace any that are still waiting, so a slow window builds no backlog. */
    private void publish(RealGameLog.GameFacts facts) {
        if (pendingFacts.getAndSet(facts) == null) {
            Platform.runLater(() -> {
                RealGameLog.GameFacts newest = Objects.requireNonNull(pendingFacts.getAndSet(null));
                listener.onProgress(
                        newest,
                        Stream.generate(pendingEvents::poll)
                                .takeWhile(Objects::nonNull)
                                .toList());
            });
        }
    }

    private String endOf(Result result) {
        if (result.finished()) {
            return Messages.get(result.passed() ? "real.end.finished" : "real.end.apart");
        }
        return log.loss()
                .map(loss ->
                        Messages.get("real.end." + Messages.keyOf(loss.cause()), Units.machine(loss.peer(), false)))
                .orElse(Messages.get("real.end.stuck"));
    }
}
