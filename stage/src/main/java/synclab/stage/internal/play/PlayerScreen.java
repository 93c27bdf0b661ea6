package synclab.stage.internal.play;

import java.util.List;
import java.util.Optional;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.Opening;
import synclab.runner.TraceEvent;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Values;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.recording.MachineRecord;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.tracks.RecordingLimit;

/** What one player's own machine shows, in a simulated round or a real game. It is told nothing of the others. */
public final class PlayerScreen {
    /** A wait or a shot of one tick stays marked for this long, so that the eye can catch it. */
    private static final long LINGER_MICROS = 200_000;

    private final int player;
    private final Scenario scenario;
    private final PlayerTally tally;
    private final int mostFrames;
    private MachineRecord machine;
    private int framesKept;
    private long shotMicros = Long.MIN_VALUE;

    public PlayerScreen(int player, Scenario scenario) {
        World opening = Opening.of(scenario).world();
        this.player = player;
        this.scenario = scenario;
        this.machine = new MachineRecord(player, scenario, opening);
        this.tally = new PlayerTally(player, scenario, opening);
        this.mostFrames = RecordingLimit.ticksOf(scenario);
    }

    public int player() {
        return player;
    }

    public Scenario scenario() {
        return scenario;
    }

    public ControlScheme controls() {
        return ControlScheme.of(scenario);
    }

    public PlayerTally tally() {
        return tally;
    }

    /** Takes the run's next event, and ignores it unless it happened on this machine. */
    public void add(TraceEvent event) {
        if (event.node() != player || event instanceof TraceEvent.Packet || event instanceof TraceEvent.Net) {
            return;
        }
        tally.add(event);
        if (event instanceof TraceEvent.InputGiven given && given.input() == Input.FIRE && Games.isGrid(scenario)) {
            shotMicros = given.micros();
        } else if (event instanceof TraceEvent.Frame frame && ++framesKept > mostFrames) {
            // A real game can go on for days, and only its present is ever drawn.
            machine = new MachineRecord(player, scenario, frame.world());
            framesKept = 0;
        }
        machine.add(event);
    }

    /**
     * The result of a real game that has been played out. It has no scores if some player is out of this machine's
     * sight, since the winner is then not known here.
     */
    public Board result() {
        Board shown = machine.boardAt(Long.MAX_VALUE, false);
        // A client's screen may hold a goal that it only predicted.
        Board last = machine.track()
                .of(TraceEvent.Snapshot.class)
                .latestAt(Long.MAX_VALUE)
                .map(snapshot -> machine.field().boardOf(snapshot.world()))
                .orElse(shown);
        boolean seesEveryone = last.scores().size()
                == scenario.cast().stream().filter(Values::plays).count();
        return seesEveryone ? last : last.withoutScores();
    }

    MachineRecord machine() {
        return machine;
    }

    World worldAt(long micros) {
        return machine.track().frameAt(micros).world();
    }

    /** The machines that this one is frozen for, or was a moment ago. */
    List<Integer> latelyAwaitedAt(long micros) {
        return machine.track()
                .of(TraceEvent.Wait.class)
                .latestAt(micros)
                .filter(wait -> wait.stall() && micros - wait.micros() < LINGER_MICROS)
                .map(TraceEvent.Wait::waitingFor)
                .orElseGet(() -> machine.awaitedAt(micros));
    }

    /** If the player has just fired in the grid game: whether the shot hits on this screen. */
    Optional<Boolean> shotAt(long micros) {
        World world = worldAt(micros);
        return shotMicros > micros - LINGER_MICROS && world.has(player)
                ? Optional.of(Rules.target(world, player).isPresent())
                : Optional.empty();
    }
}
