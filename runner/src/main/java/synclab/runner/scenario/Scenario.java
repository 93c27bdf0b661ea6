package synclab.runner.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import synclab.core.internal.engine.GameFault;
import synclab.net.Channel;
import synclab.net.PacketId;
import synclab.net.Procedure;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.settings.Section;

/** Everything that decides a run. It is immutable, and has passed every check. */
public final class Scenario {
    /** The place of a value that a program gave, and that no file or flag holds. */
    static final Place EDITED = Place.of(ErrorCode.EDITED_SCENARIO.with());

    private final ScenarioDraft draft;
    private final List<Values> players;

    /** Takes over the draft, which nothing may change afterwards. */
    Scenario(ScenarioDraft draft) {
        GameSettingsTable.resolve(draft);
        this.draft = draft;
        this.players = draft.playersAndBots();
        Consistency.check(draft.settings, players, draft.changes);
        try {
            GameConsistency.check(draft.settings, players, draft.changes);
        } catch (GameFault fault) {
            throw ErrorCode.GAME_CANNOT_LOAD.error(String.valueOf(fault.getMessage()));
        }
        NetConsistency.check(draft, players);
    }

    /** The comment at the top of its file. */
    public String description() {
        return String.join(" ", draft.comment).strip();
    }

    public <T> T get(Setting<T> setting) {
        return draft.settings.get(setting);
    }

    /** The settings outside {@code [[player]]} and {@code [[change]]}. */
    public Values settings() {
        return draft.settings;
    }

    /** The players, bots included, in order of their number. */
    public List<Values> players() {
        return players;
    }

    /** Who takes part: the players, and an idle partner for a lone one if the engine needs two. */
    public List<Values> cast() {
        boolean needsPartner = players.stream().filter(Values::plays).count() == 1
                && get(Settings.ENGINE).hasPeers();
        return needsPartner
                ? Stream.concat(players.stream(), Stream.of(new Values(Place.of(ErrorCode.IDLE_PARTNER.with()))))
                        .toList()
                : players;
    }

    /** The number of empty frames that open a lockstep or rollback game. Input k runs in frame k plus this. */
    public int openingFrames() {
        int delay = get(Settings.INPUT_DELAY);
        return delay == Settings.AUTO ? Settings.INPUT_DELAY.defaultValue().orElseThrow() : delay;
    }

    /** The {@code [[change]]} tables, in order of time. */
    public List<Values> changes() {
        return draft.changes.stream()
                .sorted(Comparator.comparing(change -> change.get(Settings.AT_MS)))
                .toList();
    }

    /** Every channel, by number, whether or not the scenario describes it. */
    public List<Channel> channels() {
        return draft.channels();
    }

    /** The {@code [[call]]} tables, in the order of the file. */
    public List<Values> calls() {
        return List.copyOf(draft.tablesOf(Section.CALL));
    }

    /** The packets to drop under this scenario's engine. */
    public List<PacketId> drops() {
        return draft.tablesOf(Section.DROP).stream()
                .filter(drop -> appliesTo(drop, get(Settings.ENGINE)))
                .map(Scenario::packetOf)
                .toList();
    }

    /** This scenario with one more packet dropped, in that engine's run alone. */
    public Scenario withDrop(Engine engine, PacketId packet) {
        ScenarioDraft edited = draft.copy();
        edited.tablesOf(Section.DROP)
                .add(new Values(EDITED)
                        .with(Settings.DROP_ENGINE, engine, EDITED)
                        .with(Settings.DROP_FROM, packet.from(), EDITED)
                        .with(Settings.DROP_TO, packet.to(), EDITED)
                        .withParsed(Settings.DROP_AT_MS, packet.millis(), EDITED)
                        .with(Settings.DROP_INDEX, packet.index(), EDITED));
        return new Scenario(edited);
    }

    /** This scenario without the drops that apply to {@code engine} and match {@code restored}. */
    public Scenario withoutDrops(Engine engine, Predicate<PacketId> restored) {
        ScenarioDraft edited = draft.copy();
        edited.tablesOf(Section.DROP).removeIf(drop -> appliesTo(drop, engine) && restored.test(packetOf(drop)));
        return new Scenario(edited);
    }

    /** This scenario with one key of one channel changed. */
    public <T> Scenario withChannel(int number, Setting<T> setting, T value) {
        checkRange(Settings.CHANNEL_NUMBER, number);
        checkRange(setting, value);
        ScenarioDraft edited = draft.copy();
        List<Values> channels = edited.tablesOf(Section.CHANNEL);
        if (channels.stream().noneMatch(channel -> channel.get(Settings.CHANNEL_NUMBER) == number)) {
            channels.add(new Values(EDITED).with(Settings.CHANNEL_NUMBER, number, EDITED));
        }
        channels.replaceAll(channel ->
                channel.get(Settings.CHANNEL_NUMBER) == number ? channel.with(setting, value, EDITED) : channel);
        return new Scenario(edited);
    }

    /** This scenario with one more line of chat, from the authority. */
    public Scenario withChat(int atMillis, int channel, String text) {
        return withCall(atMillis, channel, new Values(EDITED).withParsed(Settings.CHAT_TEXT, text, EDITED));
    }

    /** This scenario with one more file, from the authority. */
    public Scenario withFile(int atMillis, int channel, int bytes) {
        return withCall(
                atMillis,
                channel,
                new Values(EDITED)
                        .with(Settings.PROCEDURE, Procedure.FILE, EDITED)
                        .withParsed(Settings.FILE_BYTES, (long) bytes, EDITED));
    }

    /** The expectations that apply to this scenario's engine. */
    public List<Expectation> expectations() {
        Engine engine = get(Settings.ENGINE);
        return draft.expectations.stream()
                .filter(expectation -> expectation.engine().orElse(engine) == engine)
                .toList();
    }

    /** This scenario with one setting changed. A value that no file could hold is refused. */
    public <T> Scenario with(Setting<T> setting, T value) {
        if (setting.section().repeats()) {
            throw new IllegalArgumentException(
                    setting.key() + " belongs to one " + setting.section().header());
        }
        checkRange(setting, value);
        ScenarioDraft edited = draft.copy();
        edited.settings = edited.settings.with(setting, value, EDITED);
        return new Scenario(edited);
    }

    /** This scenario changed as by {@code --set}. */
    public Scenario with(List<Assignment> assignments) {
        return Scenarios.finish(draft.copy(), assignments);
    }

    /** This scenario with one key of one player changed; an empty value takes the key away. */
    public <T> Scenario withPlayer(int number, Setting<T> setting, Optional<T> value) {
        value.ifPresent(given -> checkRange(setting, given));
        ScenarioDraft edited = draft.copy();
        edited.spellOutBots();
        Values kept = edited.players
                .get(number - 1)
                .without(Settings.CONTROLLERS.contains(setting) ? Settings.CONTROLLERS : List.of(setting));
        edited.players.set(
                number - 1,
                value.map(given -> kept.with(setting, given, EDITED)).orElse(kept));
        return new Scenario(edited);
    }

    /** This scenario cut or lengthened to this many players, at least one. Those added stand still. */
    public Scenario withPlayerCount(int count) {
        ScenarioDraft edited = draft.copy();
        edited.spellOutBots();
        edited.players.subList(Math.min(count, players.size()), players.size()).clear();
        while (edited.players.size() < Math.max(1, count)) {
            edited.players.add(new Values(EDITED));
        }
        return new Scenario(edited);
    }

    /** This scenario with player 1 at the keyboard. It loses its description, expectations and {@code stop_ms}, which
     * were about other inputs. */
    public Scenario playedWith(Keys keys, int ticks) {
        ScenarioDraft edited = with(Settings.TICKS, ticks).draft.copy();
        edited.spellOutBots();
        edited.settings = edited.settings.without(List.of(Settings.STOP_MS));
        edited.players.set(
                0, edited.players.get(0).without(Settings.CONTROLLERS).with(Settings.KEYS, keys, EDITED));
        edited.comment = List.of();
        edited.expectations.clear();
        return new Scenario(edited);
    }

    /** This scenario without its description, for a copy that has changed too much for that to be true. */
    public Scenario withoutDescription() {
        ScenarioDraft edited = draft.copy();
        edited.comment = List.of();
        return new Scenario(edited);
    }

    public Scenario withoutExpectations() {
        ScenarioDraft edited = draft.copy();
        edited.expectations.clear();
        return new Scenario(edited);
    }

    /** A file that gives exactly this run. */
    public String toToml() {
        return ScenarioWriter.write(draft);
    }

    /** Whether some players come from {@code bots}, and have no table of their own. */
    boolean hasAddedBots() {
        return players.size() > draft.players.size();
    }

    /** The caller must not change it. */
    ScenarioDraft draft() {
        return draft;
    }

    private Scenario withCall(int atMillis, int channel, Values call) {
        ScenarioDraft edited = draft.copy();
        edited.tablesOf(Section.CALL)
                .add(call.withParsed(Settings.CALL_AT_MS, (long) atMillis, EDITED)
                        .withParsed(Settings.CALL_CHANNEL, (long) channel, EDITED));
        return new Scenario(edited);
    }

    private static boolean appliesTo(Values drop, Engine engine) {
        return drop.find(Settings.DROP_ENGINE).orElse(engine) == engine;
    }

    private static PacketId packetOf(Values drop) {
        return new PacketId(
                drop.get(Settings.DROP_FROM),
                drop.get(Settings.DROP_TO),
                drop.get(Settings.DROP_AT_MS),
                drop.get(Settings.DROP_INDEX));
    }

    static <T> void checkRange(Setting<T> setting, T value) {
        if (value instanceof Integer) {
            setting.type().parse(setting.type().toToml(value).replace("\"", ""));
        }
    }
}
