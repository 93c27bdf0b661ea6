package synclab.runner.replay;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import synclab.core.Hash;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.Opening;
import synclab.runner.internal.replay.ReplayLineReader;
import synclab.runner.scenario.BadInput;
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
    public boolean passed() {
        return differsBy.isEmpty();
    }

    /** Throws {@link BadInput} if the file is not a whole replay. */
    public static Replay verify(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInput(file + ": this is a folder or a device. Name a replay file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            ReplayLineReader lines = new ReplayLineReader(file, in);
            try {
                return play(file, lines);
            } catch (JsonProcessingException | CharConversionException e) {
                throw lines.refuse("this is not a replay, or it is damaged");
            }
        } catch (IOException e) {
            throw BadInput.ofFile(file, "read", e);
        }
    }

    private static Replay play(Path file, ReplayLineReader lines) throws IOException {
        lines.require(lines.next() && lines.has("replay"), "this is not a replay");
        lines.require(lines.one("format").matches("\\d+"), "its format is not a whole number");
        if (!lines.one("format").equals(String.valueOf(ReplayWriter.FORMAT))) {
            throw new BadInput(file + ": this version of SyncLab reads replays of format 1 only. Update SyncLab.");
        }
        Opening opening = openingIn(lines);
        Replay replay = new Replay(0, 0, OptionalInt.empty(), opening.world(), 0);
        while (lines.next() && !lines.has("frames")) {
            replay = replay.after(lines, opening.rules());
        }
        lines.require(lines.all("frames").equals(List.of(String.valueOf(replay.frames))), "the replay is cut short");
        lines.require(!lines.next(), "there is more after the replay's end");
        return replay;
    }

    private static Opening openingIn(ReplayLineReader line) {
        String toml = line.one("replay");
        try {
            return Opening.of(Scenarios.parse("the opening", toml, List.of()));
        } catch (BadInput e) {
            // That error advises on writing scenarios, which is no help with a file that nobody should edit.
            throw line.refuse("the game's opening is damaged");
        }
    }

    private Replay after(ReplayLineReader line, Rules rules) {
        List<String> columns = line.all("inputs");
        line.require(
                columns.size() == world.playerCount(), "there must be inputs for " + world.playerCount() + " players");
        int count = columns.get(0).length();
        line.require(
                columns.stream().allMatch(column -> column.length() == count), "the players' inputs differ in length");
        line.require(line.one("through").equals(String.valueOf(frames + count)), "frames are missing or repeated");
        World next = world;
        long chain = hash;
        for (int frame = 0; frame < count; frame++) {
            List<Input> inputs = new ArrayList<>();
            for (String column : columns) {
                inputs.add(Input.ofLetter(column.charAt(frame))
                        .orElseThrow(() -> line.refuse("an input is not a known letter")));
            }
            next = rules.step(next, inputs);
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
