package synclab.runner.replay;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import synclab.core.Hash;
import synclab.core.World;
import synclab.core.game.Playable;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.recovery.Latecomers;
import synclab.runner.Opening;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.replay.ReplayLineReader;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/**
 * What came of running a replay's inputs through the rules, with no network and no engine.
 *
 * @param verifiedThrough the last frame whose recorded hash was matched
 * @param differsBy the first frame whose recorded hash was not, if there is one
 * @param world the last world
 * @param hash the chain of every frame's hash
 */
public record Replay(int frames, int verifiedThrough, OptionalInt differsBy, World world, long hash) {
    /** What an undamaged opening gives if it is read with no code, or with another game's. */
    private static final Set<ErrorCode> OF_ANOTHER_GAME = EnumSet.of(
            ErrorCode.GAME_NOT_LOADED,
            ErrorCode.GAME_HAS_NO_SETTINGS,
            ErrorCode.UNKNOWN_GAME_SETTING,
            ErrorCode.SETTING_IS_THE_GRIDS,
            ErrorCode.WRONG_PLAYER_COUNT);

    public boolean passed() {
        return differsBy.isEmpty();
    }

    /** Throws {@link BadInput} if the file is not a whole replay. */
    public static Replay verify(Path file) {
        return verify(file, toml -> Scenarios.parse("the opening", toml, List.of()));
    }

    /** The same for a replay of a user's game, whose code a replay never holds. */
    public static Replay verify(Path file, Playable<?> game) {
        return verify(file, toml -> ScenarioInternals.get().parseWithCode("the opening", toml, game));
    }

    private static Replay verify(Path file, Function<String, Scenario> openingReader) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInput(file + ": this is a folder or a device. Name a replay file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            ReplayLineReader lines = new ReplayLineReader(file, in);
            try {
                return play(file, lines, openingReader);
            } catch (JsonProcessingException | CharConversionException e) {
                throw lines.refuse("this is not a replay, or it is damaged");
            }
        } catch (IOException e) {
            throw BadInput.ofFile(file, "read", e);
        }
    }

    private static Replay play(Path file, ReplayLineReader lines, Function<String, Scenario> openingReader)
            throws IOException {
        lines.require(lines.next() && lines.has("replay"), "this is not a replay");
        lines.require(lines.one("format").matches("\\d+"), "its format is not a whole number");
        if (!lines.one("format").equals(String.valueOf(ReplayWriter.FORMAT))) {
            throw new BadInput(file + ": this version of SyncLab reads replays of format 1 only. Update SyncLab.");
        }
        Scenario opening = openingIn(file, lines, openingReader);
        EngineGame game = Games.of(opening);
        Latecomers latecomers =
                RecoverySettings.latecomers(opening, Opening.of(opening).world());
        Replay replay = new Replay(0, 0, OptionalInt.empty(), latecomers.opening(), 0);
        while (lines.next() && !lines.has("frames")) {
            replay = replay.after(lines, game, latecomers);
        }
        lines.require(lines.all("frames").equals(List.of(String.valueOf(replay.frames))), "the replay is cut short");
        lines.require(!lines.next(), "there is more after the replay's end");
        return replay;
    }

    private static Scenario openingIn(Path file, ReplayLineReader line, Function<String, Scenario> reader) {
        String toml = line.one("replay");
        try {
            return reader.apply(toml);
        } catch (BadInput e) {
            if (OF_ANOTHER_GAME.contains(ErrorMessage.of(e).code())) {
                throw new BadInput(
                        file + ": this replay is of a game that is not built in, or of another version of it."
                                + " Give that game's folder with --game.");
            }
            // That error advises on writing scenarios, which is no help with a file that nobody should edit.
            throw line.refuse("the game's opening is damaged");
        }
    }

    private Replay after(ReplayLineReader line, EngineGame game, Latecomers latecomers) {
        List<List<Integer>> columns = line.all("inputs").stream()
                .map(column -> Admissions.read(column)
                        .filter(inputs -> world.game().isPresent()
                                || Admissions.keysOf(inputs).stream().allMatch(GridInputs::isPlain))
                        .filter(inputs -> inputs.stream()
                                .map(Admissions::named)
                                .allMatch(seat -> seat == 0 || latecomers.isLatePlayer(seat)))
                        .orElseThrow(() -> line.refuse("an input is not a known letter")))
                .toList();
        line.require(
                columns.size() == world.playerCount(), "there must be inputs for " + world.playerCount() + " players");
        int count = columns.get(0).size();
        line.require(
                columns.stream().allMatch(column -> column.size() == count), "the players' inputs differ in length");
        line.require(line.one("through").equals(String.valueOf(frames + count)), "frames are missing or repeated");
        World next = world;
        long chain = hash;
        for (int frame = 0; frame < count; frame++) {
            List<Integer> inputs = new ArrayList<>();
            for (List<Integer> column : columns) {
                inputs.add(column.get(frame));
            }
            next = game.step(latecomers.admit(game, next, inputs), Admissions.keysOf(inputs));
            chain = Hash.add(chain, next.hash());
        }
        boolean matches = Hash.hex(chain).equalsIgnoreCase(line.one("hash")) && passed();
        return new Replay(
                frames + count,
                matches ? frames + count : verifiedThrough,
                matches ? differsBy : OptionalInt.of(differsBy.orElse(frames + count)),
                next,
                chain);
    }
}
