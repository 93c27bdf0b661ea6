package synclab.runner.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.inputs.Admissions;
import synclab.runner.Opening;
import synclab.runner.TraceEvent;
import synclab.runner.TraceWriter;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/**
 * Records the frames that one peer confirms, as JSON Lines, while they happen.
 *
 * <pre>
 * {"format":1,"replay":"a scenario with nothing but the opening"}
 * {"through":100,"inputs":["a letter for each frame, for player 1","and so on"],"hash":"of frames 1 to 100"}
 * {"frames":100}
 * </pre>
 *
 * <p>A line's hash chains those of every frame so far, so it shows a difference even if the worlds later agree again.
 */
public final class ReplayWriter implements TraceWriter {
    static final int FORMAT = 1;
    static final int FRAMES_PER_LINE = 100;

    private final JsonGenerator json;
    private final int recorder;
    private final List<StringBuilder> columns;
    private int frames;
    private long hash;

    /** Throws {@link BadInput} if the scenario's engine has no replay. */
    public ReplayWriter(Scenario scenario, Writer out) throws IOException {
        if (!scenario.get(Settings.ENGINE).hasPeers()) {
            throw ErrorCode.REPLAY_NEEDS_PEERS.error();
        }
        if (RecoverySettings.resyncs(scenario)) {
            throw ErrorCode.REPLAY_HAS_NO_RESYNC.error();
        }
        List<Values> cast = scenario.cast();
        List<Integer> late = RecoverySettings.lateSeats(scenario);
        // The player who stays longest confirms the most frames, so that player's game is the one recorded. A
        // latecomer that starts from a state has none of the frames before it.
        this.recorder = IntStream.rangeClosed(1, cast.size())
                .filter(seat -> !late.contains(seat))
                .boxed()
                .max(Comparator.comparing(
                        seat -> cast.get(seat - 1).find(Settings.LEAVE_MS).orElse(Integer.MAX_VALUE)))
                .orElseThrow();
        this.columns = Stream.generate(StringBuilder::new).limit(cast.size()).toList();
        this.json = new JsonFactory().createGenerator(out).setRootValueSeparator(null);
        json.writeStartObject();
        json.writeNumberField("format", FORMAT);
        json.writeStringField("replay", Games.isGrid(scenario) ? gridOpeningOf(scenario) : openingOf(scenario));
        endLine();
    }

    @Override
    public void accept(TraceEvent event) {
        if (event instanceof TraceEvent.Confirmed confirmed && confirmed.node() == recorder) {
            frames = confirmed.frame();
            hash = Hash.add(hash, confirmed.hash());
            for (int index = 0; index < columns.size(); index++) {
                columns.get(index).append(Admissions.toText(confirmed.buttons().subList(index, index + 1)));
            }
            try {
                if (frames % FRAMES_PER_LINE == 0) {
                    writeFrames();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Writes the last line, without which the file counts as cut short. */
    @Override
    public void finish() throws IOException {
        if (frames % FRAMES_PER_LINE != 0) {
            writeFrames();
        }
        json.writeStartObject();
        json.writeNumberField("frames", frames);
        endLine();
        json.flush();
    }

    private void writeFrames() throws IOException {
        json.writeStartObject();
        json.writeNumberField("through", frames);
        json.writeArrayFieldStart("inputs");
        for (StringBuilder column : columns) {
            json.writeString(column.toString());
            column.setLength(0);
        }
        json.writeEndArray();
        json.writeStringField("hash", Hash.hex(hash));
        endLine();
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }

    /** Every setting is written, so that a change to a default does not change the replay. */
    private static String openingOf(Scenario scenario) {
        GameChoice game = Games.choiceOf(scenario);
        StringBuilder toml = new StringBuilder(
                "game = '" + game.name() + "'\nseed = " + scenario.get(Settings.SEED) + "\n[game_settings]\n");
        game.declaredSettings().forEach(setting -> toml.append(setting.name() + " = " + game.valueOf(setting) + "\n"));
        toml.append(joinOf(scenario));
        for (int seat = 1; seat <= scenario.cast().size(); seat++) {
            toml.append("[[player]]\n" + partOf(scenario, seat));
        }
        return toml.toString();
    }

    private static String gridOpeningOf(Scenario scenario) {
        StringBuilder toml = new StringBuilder("seed = " + scenario.get(Settings.SEED) + "\n[world]\n");
        for (Setting<?> setting : List.of(
                Settings.SIZE,
                Settings.SPEED,
                Settings.COLLISIONS,
                Settings.COINS,
                Settings.UNITS,
                Settings.UNITS_MOVING_PERCENT)) {
            toml.append(setting.key() + " = " + scenario.get(setting) + "\n");
        }
        toml.append(joinOf(scenario));
        World world = Opening.of(scenario).world();
        for (int seat = 1; seat <= world.playerCount(); seat++) {
            Position at = world.position(seat);
            toml.append("[[player]]\nstart = [" + at.x() / Position.CELL + ", " + at.y() / Position.CELL + "]\n");
            toml.append(partOf(scenario, seat));
        }
        return toml.toString();
    }

    private static String joinOf(Scenario scenario) {
        return RecoverySettings.lateSeats(scenario).isEmpty() ? "" : "[lockstep]\njoin = 'snapshot'\n";
    }

    /** Any start after the others' marks a late player. Its inputs say in which frame it enters. */
    private static String partOf(Scenario scenario, int seat) {
        if (!scenario.cast().get(seat - 1).plays()) {
            return "role = 'spectator'\n";
        }
        return RecoverySettings.lateSeats(scenario).contains(seat) ? "start_ms = 1\n" : "";
    }
}
