package synclab.runner.internal.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import synclab.core.Controller;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.internal.TickLength;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.core.internal.grid.GridGame;
import synclab.core.internal.inputs.ButtonController;
import synclab.core.internal.inputs.GridInputs;
import synclab.net.NetParts;
import synclab.net.VirtualTime;
import synclab.runner.Opening;
import synclab.runner.internal.bots.AnyGameBots;
import synclab.runner.internal.bots.BotControllers;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.effects.ThingWatch;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.keys.KeyReader;
import synclab.runner.internal.keys.TimedController;
import synclab.runner.internal.measure.Journal;
import synclab.runner.internal.measure.Traffic;
import synclab.runner.internal.screens.Screens;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** What every engine plays on: the scenario's world, players, clocks and network. */
public final class Testbed {
    private final Scenario scenario;
    private final Journal journal;
    private final List<Values> cast;
    private final Opening opening;
    private final Schedule<EngineGame> trueGame;
    private final Schedule<EngineGame> mismatchedGame;
    private final int mismatched;
    private final Wiring wiring;
    private final Screens screens;
    private final List<TimedController> controllers = new ArrayList<>();

    public Testbed(Scenario scenario, VirtualTime time, Journal journal, Site site, NetParts parts) {
        this.scenario = scenario;
        this.journal = journal;
        this.cast = scenario.cast();
        this.opening = Opening.of(scenario);
        this.trueGame = Schedule.always(isGrid() ? new GridGame(opening.rules()) : Games.adapterOf(scenario, 100));
        this.mismatchedGame = Timetable.mismatchedGame(scenario, opening.rules());
        this.mismatched = scenario.get(Settings.ENGINE).hasPeers()
                ? IntStream.rangeClosed(1, cast.size())
                        .filter(start()::has)
                        .max()
                        .orElseThrow()
                : Node.SERVER;
        this.wiring = new Wiring(scenario, time, journal, site, parts);
        this.screens = new Screens(opening.world(), startsMicros(), tick(), scenario.openingFrames());
        if (!isGrid()) {
            journal.watchThings(new ThingWatch(trueGame.at(0), start(), journal::nowMicros));
        }
        long seed = scenario.get(Settings.SEED);

        for (int player = 1; player <= cast.size(); player++) {
            controllers.add(new TimedController(
                    controllerOf(cast.get(player - 1), seed, player),
                    tickOf(player).longestMicros(),
                    screens.of(player)::keyChanged));
        }
    }

    public World start() {
        return opening.world();
    }

    public Journal journal() {
        return journal;
    }

    public Screens screens() {
        return screens;
    }

    public Traffic traffic() {
        return wiring.traffic();
    }

    public Wiring wiring() {
        return wiring;
    }

    /** A tick on a true clock. */
    public TickLength tick() {
        return Clocks.tickOf(scenario);
    }

    /** When each player's or spectator's machine is switched on. */
    public List<Long> startsMicros() {
        return cast.stream()
                .map(player -> 1000L * player.get(Settings.START_MS))
                .toList();
    }

    public int inputCountOf(int player) {
        return start().has(player) ? scenario.get(Settings.TICKS) : 0;
    }

    public Schedule<Rules> trueRules() {
        return Schedule.always(opening.rules());
    }

    public Schedule<Rules> mismatchedRules() {
        return Timetable.mismatched(scenario, opening.rules());
    }

    public boolean isGrid() {
        return start().game().isEmpty();
    }

    /** The game as this node plays it. {@code speed_percent} applies to the server or, among peers, the last player. */
    public Schedule<EngineGame> gameAt(int address) {
        return address == mismatched ? mismatchedGame : trueGame;
    }

    public Seat seat(int player) {
        long leaveMicros = cast.get(player - 1)
                .find(Settings.LEAVE_MS)
                .map(millis -> 1000L * millis)
                .orElse(Long.MAX_VALUE);
        TimedController keys = controllers.get(player - 1);
        Controller controller = new ButtonController() {
            @Override
            public int buttons(int number, long nowMicros, World drawn) {
                return nowMicros >= leaveMicros ? GridInputs.LEAVE : keys.buttons(number, nowMicros, drawn);
            }

            @Override
            public int fillerButtons(int number, long nowMicros, World drawn) {
                return nowMicros >= leaveMicros ? GridInputs.LEAVE : keys.fillerButtons(number, nowMicros, drawn);
            }
        };
        return new Seat(
                player,
                controller,
                player == mismatched ? mismatchedRules() : trueRules(),
                cast.get(player - 1).get(Settings.CHEAT));
    }

    /** Puts a node on the network, with its player's clock. */
    public void attach(int address, Node node, Probe probe) {
        wiring.attach(
                address,
                node,
                address < 1 ? 0 : startsMicros().get(address - 1),
                Clocks.ownTickOf(scenario, address),
                probe);
    }

    /** How long a tick lasts on this machine, whose clock may run fast or slow. */
    public TickLength tickOf(int address) {
        return Clocks.tickOf(scenario, address);
    }

    public void steer(int player, Controller controller) {
        controllers.get(player - 1).handTo(controller);
    }

    private Controller controllerOf(Values player, long seed, int number) {
        return player.find(Settings.BOT)
                .map(bot -> trueGame.at(0) instanceof PlayableAdapter<?> game
                        ? AnyGameBots.of(bot, seed, number, game)
                        : BotControllers.of(bot, seed, number, opening.rules()))
                .or(() -> player.find(Settings.INPUTS))
                .orElseGet(() -> new KeyReader(player.find(Settings.KEYS).orElse(Keys.NONE)));
    }
}
