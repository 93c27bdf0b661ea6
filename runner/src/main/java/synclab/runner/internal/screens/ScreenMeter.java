package synclab.runner.internal.screens;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.TickLength;
import synclab.core.internal.engine.Things;
import synclab.statesync.internal.WorldRepair;

/** Measures one player's screen. It must be told nothing of a spectator's. */
public final class ScreenMeter {
    /** A frame that a peer drew on a guess, for this many ticks in a row. */
    private record GuessedFrame(int frame, List<Player> players, int ticks) {}

    private final Screens screens;
    private final int player;
    private final Mean certainKeyWaits = new Mean();
    private final KeyWaits keys;
    private final Deque<GuessedFrame> guessed = new ArrayDeque<>();
    private final ThingErrors things;
    private int inputsGiven;
    private boolean hasHadAnAnswer;
    private int framesConfirmed;
    private boolean hasLeft;

    private long firstTickMicros = -1;
    private long lastTickMicros;
    private int framesRun;
    private int framesBeforeJoining;
    private boolean isClient;

    ScreenMeter(Screens screens, int player, Position start) {
        this.screens = screens;
        this.player = player;
        this.things = new ThingErrors(screens.players, screens.thingError);
        this.keys = new KeyWaits(start, wait -> {
            certainKeyWaits.add(wait);
            screens.keyWaits.add(wait);
        });
    }

    /** The player changed key at that moment, and this input is the first to carry the change. */
    public void keyChanged(long micros, int inputNumber, int buttons) {
        keys.changed(micros, inputNumber, buttons);
    }

    /** Nothing is due on the screen of a late player until it has joined. */
    public void awaitsAdmission() {
        screens.peerWaits.stopWatching(player);
    }

    /** A late player has entered the game in this frame. */
    public void joined(int frame) {
        framesBeforeJoining = frame;
        screens.peerWaits.startWatching(player);
    }

    public void peerGave(long nowMicros, Input input) {
        inputsGiven++;
        screens.peerWaits.given(player, nowMicros);
        leaveIfAsked(input);
    }

    public void clientGave(long nowMicros, Input input) {
        inputsGiven++;
        screens.clientWaits.given(player, nowMicros);
        leaveIfAsked(input);
    }

    /** A tick in which the peer had a frame to run, whether or not it could. */
    public void peerTicked(long nowMicros, int frames) {
        firstTickMicros = firstTickMicros < 0 ? nowMicros : firstTickMicros;
        lastTickMicros = nowMicros;
        framesRun = frames - framesBeforeJoining;
    }

    /** A tick in which the client had an input to give, whether or not it could. Each input is one of its frames. */
    public void clientTicked(long nowMicros, int inputsGiven) {
        isClient = true;
        peerTicked(nowMicros, inputsGiven);
    }

    /** A correction moved the player. */
    public void repaired(Position before, Position after) {
        keys.repaired(before, after);
        screens.repaired(before.distanceTo(after));
    }

    /** A rollback changed the present. Its size is how far it moved what it moved furthest. */
    public void repaired(World before, World after) {
        if (!Things.wasPutElsewhere(before.player(player), after.player(player))) {
            keys.repaired(before.position(player), after.position(player));
        }
        screens.repaired(Gaps.largest(before, after));
    }

    /** A snapshot moved something in the world that a client predicts. */
    public void repaired(WorldRepair repair) {
        if (repair.thing() == player) {
            keys.repaired(repair.from(), repair.to());
        }
        screens.worldRepaired(repair.distance());
    }

    /** The screen has drawn its own player, as {@link KeyWaits#drawn} describes. */
    public void ownDrawn(long nowMicros, long inputsShown, long inputsConfirmed, Position simulated, Position drawn) {
        hasHadAnAnswer = inputsConfirmed > 0;
        keys.drawn(nowMicros, inputsShown, inputsConfirmed, simulated, drawn);
    }

    /** A peer's screen shows another player's real inputs up to this number. */
    public void inputsShown(long nowMicros, int author, int throughNumber) {
        screens.peerWaits.inputsShown(player, author, throughNumber, nowMicros);
    }

    /** A client's screen shows the whole effect of this tick of the server. */
    public void serverTickShown(long nowMicros, int tick) {
        screens.clientWaits.tickShown(player, tick, nowMicros);
    }

    /** A client has drawn the others. A guest in a real game has no server beside it to compare them with. */
    public void othersDrawn(World drawn) {
        thingsDrawn(drawn);
        if (screens.serverPlaces != null) {
            screens.serverPlaces.addErrors(drawn.players(), player, 1, screens.viewError);
        }
    }

    /** A peer has drawn the others in this frame. If it guessed, they are judged once the frame is confirmed. */
    public void othersDrawn(int frame, World drawn) {
        thingsDrawn(drawn);
        if (frame <= framesConfirmed && guessed.isEmpty()) {
            judge(frame, drawn.players(), 1);
            return;
        }
        GuessedFrame last = guessed.peekLast();
        boolean again = last != null && last.frame() == frame && last.players().equals(drawn.players());
        guessed.add(new GuessedFrame(
                frame, drawn.players(), again ? guessed.removeLast().ticks() + 1 : 1));
        judgeGuesses();
    }

    public void confirmed(int frame, World result) {
        framesConfirmed = frame;
        things.tookEffect(frame - framesBeforeJoining - screens.openingFrames, result);
        if (frame > screens.finishedFrames.last() + 1) {
            // The only player left is a latecomer, which was still watching in the frames between.
            screens.finishedFrames.skipThrough(frame - 1);
        }
        if (frame > screens.finishedFrames.last()) {
            screens.finishedFrames.push(new Places(result));
        }
        judgeGuesses();
    }

    /** By the end of the tick that led to this world, the server had applied this many of the player's inputs. */
    void serverApplied(int inputs, World world) {
        things.tookEffect(inputs, world);
    }

    /** The waits of the keys that the screen has followed. Those that may yet grow also go to the consumer. */
    Mean keyWaits(LongConsumer uncertain) {
        Mean waits = new Mean();
        waits.add(certainKeyWaits);
        keys.forEachFollowed(uncertain.andThen(waits::add));
        return waits;
    }

    /** The same, with the keys that were never followed. A player who has left waits for none. */
    Mean keyWaitsUntil(long nowMicros, LongConsumer uncertain) {
        Mean waits = keyWaits(uncertain);
        if (!hasLeft) {
            keys.forEachUnfollowed(nowMicros, uncertain.andThen(waits::add));
        }
        return waits;
    }

    /** Adds the time that its frames stand for, in percent, against the time that they took. */
    void addSpeedTo(Mean speed, TickLength tick) {
        if (firstTickMicros >= 0) {
            long took = lastTickMicros - firstTickMicros + tick.longestMicros();
            long played = tick.microsOf(framesRun);
            // A client whose clock is fast only gets ahead of the server. The game is no faster for it.
            speed.add(100 * (isClient ? Math.min(played, took) : played), took);
        }
    }

    /** Until an input has been confirmed, no machine can know how late its inputs take effect. */
    private void thingsDrawn(World drawn) {
        if (hasHadAnAnswer) {
            things.drawn(inputsGiven, drawn);
        }
    }

    private void judgeGuesses() {
        while (!guessed.isEmpty() && guessed.getFirst().frame() <= framesConfirmed) {
            GuessedFrame guess = guessed.removeFirst();
            judge(guess.frame(), guess.players(), guess.ticks());
        }
    }

    private void judge(int frame, List<Player> drawn, int ticks) {
        if (screens.finishedFrames.holds(frame)) {
            screens.finishedFrames.get(frame).addErrors(drawn, player, ticks, screens.viewError);
        }
    }

    private void leaveIfAsked(Input input) {
        if (input == Input.LEAVE) {
            hasLeft = true;
            screens.peerWaits.stopWatching(player);
            screens.clientWaits.stopWatching(player);
        }
    }
}
