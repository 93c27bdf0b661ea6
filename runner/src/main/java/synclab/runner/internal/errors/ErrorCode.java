package synclab.runner.internal.errors;

import java.util.List;
import java.util.Locale;
import synclab.runner.scenario.BadInput;

/**
 * Every error that the dashboard can show, and the phrases that those errors are built from, each with its English
 * text. The Chinese text is in the dashboard's {@code refusals_zh.properties}. An error that only the command line shows
 * needs no code, and is thrown as a plain {@link BadInput}.
 */
public enum ErrorCode {
    // Frames for the other codes.
    PLAIN_TEXT("{0}"),
    AT_PLACE("{0}: {1}"),
    AT_LINE("{0}, line {1}"),
    EDITED_SCENARIO("the edited scenario"),
    IDLE_PARTNER("the idle partner"),

    // Reading and writing files.
    CANNOT_USE_FILE("cannot {0} it ({1}). Check the path, or choose another."),
    NO_SUCH_FILE("the file or its folder does not exist"),
    PERMISSION_DENIED("permission denied"),
    FOLDER_AS_FILE("this is a folder. Name a file."),
    HELD_OPEN("{0} is open in another program, such as Excel. Close it there, and try again."),
    HELD_OPEN_SO_KEPT("{0} is open in another program, such as Excel, so the new version is in {1}."
            + " Close it there, and use the new version in its place."),
    FAILED_SO_KEPT("{0} The new version is in {1}."),

    // A value that its setting does not take. {0} is the value, and {1} says what is allowed.
    NOT_A_NUMBER("{0} is not a plain number. Use {1}."),
    OUT_OF_RANGE("{0} is out of range. Use {1}."),
    NOT_WHOLE("{0} is not a whole number. Use {1}."),
    TOO_MANY_DECIMALS("{0} has too many decimals. Use {1}."),
    NOT_ALLOWED("{0} is not allowed here. Use {1}."),
    BAD_SCRIPT("cannot read the script from {0}. Use {1}."),
    BAD_KEYS("cannot read the keys from {0}. Use {1}, with the letters {2}."),
    SCRIPT_TOO_LONG("the script is too long. Use up to {0} inputs, repeats included."),
    BAD_EXPECTATION("{0} is not an expectation. Use a whole number, or comparisons like \"<= 5\" or \">= 1, <= 5\"."),
    UNQUOTABLE_VALUE("this kind of value"),
    QUOTED_LIST("[{0}]"),
    LIST_ITEMS("{0}, {1}"),

    // What a setting allows. The reference page prints these too.
    ALLOWED_RANGE("{0} to {1}"),
    ALLOWED_UNIT("{0} ({1})"),
    ALLOWED_DECIMALS("{0}, with up to {1} decimals"),
    ALLOWED_EITHER("{0} or {1}"),
    ALLOWED_RANGE_OR_WORD("{0}, or {1}"),
    ALLOWED_SEED("any whole number that fits in 64 bits"),
    ALLOWED_LINE("one line of up to {0} characters"),
    ALLOWED_CELL("[column, row] in whole cells, counting from 0"),
    ALLOWED_SCRIPT("the letters {0}, or chords like (RJ) and (F@90), each with an optional *count, like \"R*20 DDL\""),
    ALLOWED_KEYS(
            "ms:letter pairs in rising order, like \"0:R 1500:D 2200:S\", or with chords, like \"0:R 500:(RF@90)\""),
    INPUT_LETTERS("S (stay), U, D, L, R, F (fire) and J (jump)"),
    TABLE_NUMBER("the {0}'s number"),

    // The syntax of a TOML file. {0} is the TOML library's own account, which is always in English.
    TOML_DUPLICATE("{0}. Keep only one of the two."),
    TOML_TOO_DEEP("{0}. Remove the extra brackets or dots."),
    TOML_CODE_FENCE("{0}. Remove the ``` lines, which belong to the page that this was copied from."),
    TOML_CURLY_QUOTES("{0}. Use straight quotes (\"), not curly ones."),
    TOML_SYNTAX("{0}. Write key = value, one to a line, with text in \"quotes\" and numbers plain, like 100 or 0.5."),

    // Finding and reading a scenario.
    NO_SUCH_SCENARIO("\"{0}\" is neither a file nor a built-in scenario."
            + " Check the path, or try {1}; \"synclab list\" shows them all."),
    SCENARIO_NOT_BUILT_IN("{0} is not built in. \"synclab list\" shows what is."),
    BAD_FILE_NAME("this system cannot open that name ({0}). Rename the file."),
    NOT_A_SCENARIO_FILE("this is a folder or a device. Name a scenario file."),
    FILE_TOO_LARGE("the file is too large. Use up to 1 MiB; scripts can repeat a letter, like R*500."),
    NOT_UTF8("this text is not UTF-8. Save the file again with the encoding set to UTF-8."),
    UNKNOWN_FORMAT("this version of SyncLab cannot read format {0}. Use format = 1, or update SyncLab."),
    LESSON_AS_SCENARIO("this is a lesson, not a scenario. Take it with \"synclab gui --lesson FILE\", or check it with"
            + " \"synclab lesson FILE\"."),
    NEEDS_DOUBLE_BRACKETS("there can be many of these. Head each one {0}, with double brackets."),
    NEEDS_ONE_TABLE("this must be one table. Head it {0}, with its keys on the lines below."),
    KEY_GIVEN_TWICE("this is given twice, in different letter case. Spell it one way."),
    KEY_BELONGS_AT_TOP("this key is in the wrong place. Move it to the top of the file, above the first table."),
    KEY_BELONGS_IN_TABLE("this key is in the wrong place. Move it under {0}."),
    UNKNOWN_KEY("unknown key. Did you mean {0}?"),
    UNKNOWN_ENGINE("unknown engine. Did you mean [expect.{0}]?"),
    UNKNOWN_METRIC("unknown metric. Did you mean {0}?"),
    NOT_AN_ASSIGNMENT("use KEY=VALUE, like network.latency_ms=200."),

    // Settings that are each fine alone, but make no sense together.
    NO_PLAYERS("there are no players. Use at least 1, or add a [[player]]."),
    TOO_MANY_PLAYERS("there are {0} players. Use up to {1}, bots included."),
    GRID_TOO_SMALL("a grid of {0} cells has no room for {1} players. Use a larger size, or give every player a start."),
    START_OUTSIDE_GRID("{0} is outside the grid. Use 0 to {1}, or a larger world.size."),
    TWO_CONTROLLERS("this player already has {0}. Keep only one of inputs, keys and bot."),
    TWO_TICK_LENGTHS("tick_ms and tick_hz both give the length of a tick. Keep only one."),
    START_TOO_LATE("this is more than {0} ticks away. Use 0 to {1}, or a longer tick_ms."),
    ONLY_SPECTATORS("everyone is a spectator, so there is nothing to watch. Add a player."),
    HOST_MUST_PLAY("player 1 hosts in this topology, so it must play. List the spectator later."),
    LISTEN_SERVER_STARTS_LATE(
            "player 1 runs the listen server, so there is no game before it starts. Let another player start late."),
    NO_SEAT_FOR_PARTNER("a lone player needs a seat for an idle partner. Remove a spectator."),
    SPECTATOR_ONLY_WATCHES("a spectator only watches. Remove this key, or the role."),
    LEAVES_BEFORE_START("this player would leave before it starts. Use a time after start_ms."),
    NOBODY_TO_IMPERSONATE("there is nobody to impersonate. Add a second player."),
    NOT_A_GAME_NAME("{0} is not the name of a game. Use one of {1}. To play your own, give its folder with --game."),
    GAME_NOT_LOADED(
            "{0} is not a built-in game, and a scenario never loads code. Give its folder with --game, or use one of {1}."),
    GRID_HAS_NO_GAME_SETTINGS(
            "the game is {0}, whose settings go under [world]. Move this there, or choose another game."),
    GAME_HAS_NO_SETTINGS("{0} has no settings. Remove this, or declare it in the game."),
    UNKNOWN_GAME_SETTING("{0} has no such setting. Use one of {1}."),
    ANOTHER_GAME("this is a game of {0}, but --game gives {1}. Give the same game."),
    NO_COMPILER("this Java has no compiler. Install a JDK 17 or later, not a JRE, and point JAVA_HOME at it."),
    NO_GAME_SOURCES(
            "this folder holds no game's .java file. Name the game's folder, or start one with \"synclab game init\"."),
    GAME_FOLDER_TOO_LARGE(
            "this folder holds more than {0} .java files, or {1} files in all. Name the game's own folder."),
    SOURCE_TOO_LARGE("this file is larger than 1 MB. Split it, or move it out of the folder."),
    GAME_DOES_NOT_COMPILE("does not compile: {0}. The line is: {1} (error 1 of {2})"),
    GAME_TOO_COMPLEX("the code is too deeply nested or too large to compile. Split its longest expression."),
    NO_PLAYABLE("no class here implements Playable. Add \"implements Playable<YourState>\" to the game's class."),
    SEVERAL_PLAYABLES("this folder holds several games: {0}. Give each a folder of its own."),
    PLAYABLE_NEEDS_ARGUMENTS(
            "{0} has no constructor without parameters. Add one, and make the class static if it is nested."),
    GAME_CANNOT_LOAD("cannot load the game: {0}"),
    WRONG_PLAYER_COUNT(
            "{0} takes from {1} to {2} players, and this scenario has {3}. Add or remove players; peers need two."),
    SPECTATORS_COME_LAST(
            "{0} numbers its players from 1 with no gap. List the spectators last, after at least two players."),
    SETTING_IS_THE_GRIDS(
            "this describes the grid game, and {0} lays out its own world. Remove it, or use [game_settings]."),
    FAULTS_ARE_THE_GRIDS(
            "the deliberate faults are written into the grid game, not into {0}. Remove this, or play the grid game."),
    CLAIMS_ARE_THE_GRIDS(
            "this claims a position alone, and a player in {0} has more state than that. Remove it, or play the grid game."),
    GRID_HAS_NO_CHORDS(
            "the grid game takes one key at a time and has no jump and no aim, so it cannot play {0}. Use S, U, D, L, R or F, or set another game."),
    SNIPER_IS_THE_GRIDS("the sniper shoots along a row of the grid, and cannot play {0}. Use wander, roam or chase."),
    GAME_HAS_NO_BOT("{0} has no bot of its own. Use wander or roam, or make the game implement Playable.WithBot."),
    GAME_HAS_NO_SHOTS(
            "{0} has no aimed shots to judge. Turn this off, or make the game implement Playable.WithAimedShots."),
    GAME_HAS_NO_SPAWNS(
            "{0} has nothing that a player spawns. Turn this off, or play a game with a kind that is ownedBy a player, such as arena."),
    GAME_HAS_NO_EVENTS(
            "{0} has no effect that belongs to a player. Turn this off, or play a game with an effect() that is ownedBy one, such as arena."),
    GAME_NEEDS_EVERYTHING(
            "a client of {0} needs all its things, however far away. Use 0, or make the game cope with missing things."),
    GAME_HAS_NO_SPEED(
            "{0} has no setting named speed for one machine to get wrong. Use 100, or give the game such a setting."),
    WORLD_NEEDS_REPLAY(
            "predicting the world replays inputs from each snapshot. Turn prediction on, with replay and server authority."),
    WORLD_HAS_NO_PAST(
            "a client that predicts the world does not aim at the past, so there is nothing to rewind to. Turn lag compensation off."),
    UNITS_ARE_UNPREDICTABLE(
            "snapshots do not say where the units will turn, so no client can predict them. Make them stand, or predict only the player."),
    AUTHORITY_NEEDS_PREDICTION(
            "a client that does not predict has no position to report. Turn prediction on, or use server authority."),
    REWIND_UNDER_A_TICK("this is less than a tick, so lag compensation could not go back at all."
            + " Use at least {0}, or turn it off."),
    WAIT_TOO_LONG(
            "this is a wait of {0} s or more, after which a run counts as stuck. Use up to {1}, or a shorter tick_ms."),
    FAULT_NEEDS_COINS("this fault is in the placing of coins, and there are none. Set world.coins."),
    FAULT_NEEDS_COMPETITION(
            "order matters when players compete for a place or a coin. Set world.collisions or world.coins."),
    NO_SUCH_PLAYER("there is no such player. Use 1 to {0}."),
    SPEED_FOR_ONE_PLAYER("speed_percent belongs to the server or the last peer, not to a chosen player."
            + " Give it a [[change]] of its own."),
    EMPTY_CHANGE("this change changes nothing. Add a setting such as loss_percent, or remove it."),
    SENT_FILES_TOO_LARGE("the files are too large. Use up to {0} bytes in all."),
    CHANNEL_GIVEN_TWICE("channel {0} is described twice. Give each [[channel]] a number of its own."),
    TEXT_NEEDS_CHAT("only a chat has text. Remove this key, or use procedure = \"chat\"."),
    SIZE_NEEDS_FILE("only a file has a size. Remove this key, or use procedure = \"file\"."),
    DROP_NEEDS_NODE("this must name a node. Use a player's number, or 0 for the server or relay."),
    DROP_TO_ITSELF("a node sends itself no packets. Name another node."),
    DROP_NEEDS_TIME("this is missing. Use the packet's t_ms from a trace."),
    NAT_NEEDS_ACCESS("a NAT sits on a player's access link. Write model = \"access\" under [network]."),
    MIGRATION_HAS_NO_NAT("finding a way through a NAT to a new host is not simulated. Remove nat, or host_migration."),
    TAMPERING_NEEDS_UDP("the simulated tamperer rewrites only plain UDP packets."
            + " Use transport = \"udp\" with an unreliable channel 0."),

    // Ping logs and capacity traces.
    NOT_A_RECORDING_FILE("this is a folder or a device. Name the file that holds the recording."),
    RECORDING_TOO_LARGE("the file is too large. Use up to {0} MiB: keep only the first part of the recording."),
    RECORDING_TOO_LONG("the recording is too long. Use up to {0} entries: keep only its first part."),
    RECORDING_NEEDS_FOLDER(
            "this scenario was not read from a file of its own, so it cannot name another file. Use a copy that SyncLab has saved, which holds its recordings."),
    NEEDS_RECORDING("this must be the name of a file in \"quotes\", or \"none\"."),
    SAVED_RECORDING_DAMAGED(
            "the recording that was saved here is damaged. Save the scenario again, or put the name of a file in its place."),
    NO_PINGS(
            "there are no round trips in this file. Use what ping printed, or a CSV with a column of milliseconds headed rtt_ms."),
    NO_PING_ANSWERED("no ping was answered, so the latency is unknown. Record again, with a host that answers."),
    SWEEP_OF_REPLACED_SETTING(
            "the recording {0} takes the place of {1}, so varying that would change nothing. Remove the recording, or vary another setting."),
    BAD_PING_LINE("\"{0}\" is not a line that ping prints in English or Chinese. Delete it, or put # before it."),
    PING_WITHOUT_TIME(
            "this reply has no round trip that can be read. Write one like time=23.4 ms, or delete the line."),
    PING_INTERVALS_DIFFER(
            "this run has a ping every {0} ms, and an earlier one every {1} ms. Put them in separate files."),
    BAD_ROUND_TRIP(
            "\"{0}\" is not a round trip. Use 0 to {1} ms, like 23.4; for a lost ping, leave the cell empty or write lost."),
    AMBIGUOUS_COMMA(
            "the comma in \"{0}\" may mark decimals or thousands. Write the number with a decimal point and no commas."),
    WHICH_COLUMN("it is not clear which column holds the round trips. Head that one rtt_ms, and no other."),
    BAD_PING_MOMENT("\"{0}\" does not say when this ping was sent. Write it as the other rows do, or delete the row."),
    ROW_TOO_WIDE("this row has more cells than the header. Remove the extra ones, and write decimals with a point."),
    PINGS_OUT_OF_ORDER("the times of the pings go backwards. Sort the rows with the earliest first."),
    CSV_QUOTES("a quote here is not closed where its cell ends. Close it, or remove it."),
    TRACE_AS_PING_LOG(
            "this is a capacity trace, not a ping log. Give it as capacity_trace, under [network.up] or [network.down]."),
    BAD_TRACE_LINE(
            "this is not a time in whole milliseconds. A capacity trace has one on each line, from 0 to {0}. Correct the line, or delete it."),
    TRACE_GOES_BACK("{0} is earlier than the {1} before it. Sort the times, or delete the line."),
    TRACE_HAS_NO_LENGTH(
            "a capacity trace needs a time above 0, since it loops at its last one. Add a line, such as 12 for 1 Mbit/s."),

    // Finding and reading a lesson.
    NO_SUCH_LESSON("\"{0}\" is neither a file nor a built-in lesson."
            + " Check the path; \"synclab lesson\" lists the built-in ones."),
    LESSON_NOT_BUILT_IN("{0} is not a built-in lesson. \"synclab lesson\" lists them."),
    NOT_A_LESSON("this is not a lesson: it has no scenario, answer or [en]."
            + " Add them, as docs/lessons.md shows; or if it is a scenario, open it with \"synclab gui FILE\"."),
    KEY_NOT_AMONG("unknown key. Use {0}."),
    KEYS_OR_LANGUAGE("{0}, or a language such as [en]"),
    MISSING_KEY("this is missing. Add it; {0} shows a whole file."),
    NEEDS_TEXT("this must be text in \"quotes\"."),
    NEEDS_NUMBER("use a whole number from {0} to {1}."),
    NEEDS_LIST("this must be a list of texts, like [\"a\", \"b\"]."),
    NEEDS_TABLE("this must be a table. Head it [{0}], with its keys on the lines below."),
    EMPTY_TEXT("a text here is empty. Write something between its quotes."),
    CHOICE_COUNT("give 2 to {0} choices."),
    CHOICES_DIFFER("give the same {0} choices as in English, in the same order."),
    BAD_SECOND_ENGINE("use one of {0}."),
    CONTROL_IN_NUMBERED_TABLE("\"{0}\" belongs to one numbered table, and so cannot be a control."
            + " Use a setting of the whole scenario, like network.latency_ms."),
    UNKNOWN_CONTROL("\"{0}\" is an {1}"),
    TOO_MANY_LESSON_RUNS("a lesson has at most {0} runs. Leave some out."),
    BAD_RUN_NAME("a run's name cannot {0}. Use a letter and then letters, digits or _, like high_loss."),
    NAME_IS_EMPTY("be empty"),
    NAME_STARTS_WITH("start with \"{0}\""),
    NAME_HAS("have \"{0}\""),
    RUN_NAMED_START("this is the name of the run that the student begins with. Use another."),
    BAD_PLACEHOLDER("a placeholder is not closed, or has an unknown unit. Write {run.metric} or {run.metric:cells}."),
    PLACEHOLDER_OUTSIDE_WHY("{0} is filled in only in why. Move it there, or write the number."),
    BAD_CLAIM("\"{0}\" is not a claim. Compare a figure with a number or another figure, like \"start.corrections"
            + " == 0\"."),
    NO_SUCH_RUN("\"{0}\" names no run. Write run.metric, where the run is one of {1}."),
    NOT_A_METRIC("\"{0}\" is not a metric. Use one that \"synclab run SCENARIO --json\" prints."),
    BAD_LESSON_SCREEN("use \"stage\" or \"details\"."),
    ECHO_NOT_ON_STAGE("the echo engine has no game to put on the stage. Use \"details\"."),
    NOT_A_LESSON_EVENT("\"{0}\" is not a kind of event. Use one of {1}."),
    EVENT_NOT_ON_STAGE("the stage does not list \"{0}\" events. Use screen = \"details\"."),
    EVENT_NOT_LISTED("the lesson hides \"{0}\" events. Add \"{0}\" to events."),
    TOO_MANY_FIGURES("a lesson shows at most {0} figures. Leave some out."),
    BAD_SHUFFLE("use true, false, or how many of the first choices to shuffle, from 2 to {0}."),
    TOO_MANY_STEPS("a lesson has at most {0} steps. Leave some out."),
    CONDITION_COUNT("give 1 to {0} conditions."),
    STEP_NEEDS_WORDS("this step has no instruction in [{0}.steps]. Add one there, under the same name."),
    NO_SUCH_STEP("no step has this name. Give its conditions under [steps], or remove it."),
    STEP_DONE_AT_START(
            "this step is already done when the lesson begins. Ask for a value that the run does not start with."),
    BAD_CONDITION(
            "\"{0}\" is not a condition."
                    + " Write one like \"network.latency_ms >= 600\", \"corrections == 0\", \"watched stall\" or \"chosen stall\"."),
    NOT_A_CONTROL_OR_METRIC("\"{0}\" is neither one of the controls of this lesson nor a metric."
            + " Check its spelling, or add it to controls."),
    FIGURE_NEEDS_NUMBER("{0} cannot be compared with \"{1}\". Use a whole number, in digits alone."),
    SETTING_HAS_NO_VALUE("{0} has no value to compare in this scenario. Ask for a metric that it changes instead."),
    SETTING_HAS_NO_ORDER("{0} is not a number. Compare it with == or !=."),
    NOT_A_SOURCE_FILE("\"{0}\" is not a source file of the game, the network or an engine."
            + " Name one like \"statesync/Server.java\"."),
    QUOTE_ON_MANY_LINES("{0} has {1} lines with \"{2}\". Quote a part of exactly one."),

    // Work that the scenario's engine, or the machine, cannot do.
    REPLAY_NEEDS_PEERS("a replay is a list of frames, which only lockstep and rollback have."
            + " Use --engine lockstep or rollback."),
    REPLAY_HAS_NO_RESYNC("a replay holds only inputs, and those do not give the state that a resync hands a peer."
            + " Use --set lockstep.recovery=none."),
    ECHO_HAS_NO_CODEC(
            "the echo engine sends 8 plain bytes, in no codec. Use --engine lockstep, rollback or statesync."),
    CANNOT_START_JAVA("cannot start a second Java process ({0}). Check that the temporary folder can be written to."),
    JAVA_DID_NOT_START("a second Java process did not start. Check that the machine has 300 MB of memory free."),
    SWEEP_TOO_MANY_RUNS("this sweep has {0} runs (combinations: {1}; seeds: {2})."
            + " The limits are {3} runs and {4} combinations. Use longer steps, fewer keys or fewer seeds."),
    SWEEP_TOO_MANY_TICKS(
            "this sweep has {0} runs of {1} ticks in all. The limit is {2} ticks. Use fewer ticks or fewer runs."),

    // Links.
    THE_LINK("the link"),
    LINK_DAMAGED("it is damaged, as when a mail program cuts it short. Copy it again, whole."),
    LINK_HAS_NO_FIELDS("it has nothing after a #, and SyncLab never fetches an address. Copy it again, whole."),
    LINK_NOT_A_SCENARIO("it opens {0}, and not a scenario. Open it with \"synclab gui\", or in a browser."),
    LINK_BAD_TOML(
            "what it holds is not a scenario that SyncLab wrote. Open the scenario in the window, and copy a link there."),
    LINK_TOO_LONG("it holds more than {0} characters, which is too much for a link. Pass the scenario on as a file."),
    LINK_SETTING_TOO_LONG("\"{0}\" is longer than {1} characters. Pass the scenario on as a file."),
    LINK_TOO_MANY_SETTINGS("it changes more than {0} settings. Pass the scenario on as a file."),
    LINK_UNKNOWN_FIELD("a link has no \"{0}\". Use {1}."),
    LINK_BAD_VALUE("{0} cannot be \"{1}\". Use {2}."),
    LINK_FIELDS_CLASH("it has both {0} and {1}. Keep one."),
    LINK_NAMES_FILE(
            "it names a file, and a link may not read any. Open the scenario in the window, and copy a link there."),
    LINK_NO_SUCH_SCENARIO("there is no built-in scenario called \"{0}\". Did you mean {1}?"),
    LINK_NO_SUCH_LESSON("there is no built-in lesson called \"{0}\". Did you mean {1}?"),
    LINK_LESSON_NEEDS_DESKTOP(
            "this lesson needs instruments that only SyncLab on a computer has. There, run: synclab gui --lesson {0}"),
    LINK_NEEDS_GAME(
            "it plays \"{0}\", which this copy of SyncLab does not have. Open it on the site that was made for that game, or on a computer with \"synclab gui LINK --game DIR\"."),

    // Hosting and joining a real game.
    BAD_PORT("{0} is not a port. Use 1 to {1}."),
    UNKNOWN_MACHINE("no machine has that name. Use an address like 127.0.0.1."),
    BAD_HOST_ADDRESS("\"{0}\" is not a host's address. Use the one that it printed, like 127.0.0.1:{1}."),
    CANNOT_LISTEN("cannot listen there ({0}). Choose another port, or an address that this machine has."),
    ECHO_IS_NO_GAME("the echo engine is not a game. Use --engine lockstep, rollback or statesync."),
    GAME_NEEDS_TWO_PLAYERS(
            "a real game needs two players, and this scenario has one. Add --set bots=1, or choose another."),
    GAME_STARTS_TOGETHER("in a real game everyone starts together and stays to the end."
            + " Remove start_ms and leave_ms, or choose another scenario."),
    GAME_HAS_NO_NAT(
            "a NAT is only simulated, and a real game cannot get past one. Remove nat, or choose another scenario."),
    GAME_HAS_NO_MIGRATION("a real game's guests know only the host's address, so none could find a new host."
            + " Remove host_migration."),
    GAME_NEEDS_RELIABLE_CHANNEL("a real game is started and ended over channel {0}, so that must be reliable."
            + " Give this [[channel]] another number."),
    GAME_CANNOT_SHARE_DOWNLINK("in a real game, several guests cannot share a cap on the hosting player's downlink."
            + " Give player 1 down.bandwidth_kbps = 0, or use a relay or a dedicated server."),
    GAME_FULL("every seat is taken. Ask its host for a scenario with more players."),
    GAME_RECORDING_TOO_LONG(
            "the recordings are too long to send to the other players. Use only the first few minutes of each."),
    HOST_HAS_OTHER_VERSION("the host runs another version of SyncLab. Use the same one."),
    HOST_HAS_OTHER_CODE(
            "the host's {0} does not play as this copy does, so it is another version. Get the host's version, and join again."),
    HOST_LEFT("the host left before the game began. Join again once it is hosting."),
    HOST_GAVE_BAD_SEAT("the host gave out a seat that its game does not have. Ask it to start again."),
    SCENARIO_FROM_HOST("the scenario from {0}");

    private final String english;

    ErrorCode(String english) {
        this.english = english;
    }

    /** The key of its translation. */
    public String key() {
        return "error." + name().toLowerCase(Locale.ROOT);
    }

    /** The text, with {@code {0}}, {@code {1}} and so on where the arguments go. */
    public String english() {
        return english;
    }

    public ErrorMessage with(Object... arguments) {
        return new ErrorMessage(this, List.of(arguments), List.of());
    }

    public BadInput error(Object... arguments) {
        return with(arguments).toBadInput();
    }

    public BadInput errorAt(Place place, Object... arguments) {
        return with(arguments).at(place).toBadInput();
    }
}
