package synclab.ui.internal.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import synclab.core.HostingPlayer;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Refusal;
import synclab.core.Shot;
import synclab.runner.Cells;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.causes.MainCause;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.recording.ThingNews;
import synclab.stage.internal.recording.WorldJump;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.recording.Incident.Kind;

/** Picks the incidents out of a trace as it happens. Each keeps a few numbers, and never a world. */
public final class IncidentLog {
    /** A spell is something that goes on for many ticks or many inputs, such as a stall. It is listed once. */
    private record SpellKey(Kind kind, int player, String variant) {}

    private record Spell(int index, int count, IntFunction<Incident> describe, MainCause cause) {}

    private final Scenario scenario;
    private final List<Values> cast;
    private final Engine engine;
    private final Playfield field;
    private final boolean hosted;
    private final List<Incident> incidents = new ArrayList<>();
    private final Map<SpellKey, Spell> spells = new HashMap<>();
    private final Map<SpellKey, Integer> lastNumbers = new HashMap<>();
    private final PlayerHeadings headings = new PlayerHeadings();

    /** By late player: the frame in which it entered. */
    private final Map<Integer, Integer> joinedIn = new TreeMap<>();

    /** Takes the cause that follows the latest event in the trace. */
    private Consumer<TraceEvent.Cause> onCause = cause -> {};

    IncidentLog(Scenario scenario, boolean hosted) {
        this.field = Playfield.of(scenario);
        this.scenario = scenario;
        this.cast = scenario.cast();
        this.engine = scenario.get(Settings.ENGINE);
        this.hosted = hosted;
    }

    /** A diagnosis as an incident, which the forensics view can also jump to. */
    public static Incident diagnosis(Engine engine, TraceEvent.Diagnosed event) {
        Diagnosis found = event.diagnosis();
        boolean selfTest = found.first().node() == found.second().node();
        return new Incident(
                event.micros(),
                engine,
                Kind.DIAGNOSIS,
                List.of(found.first().node(), found.second().node()),
                selfTest ? "self" : "",
                List.of(
                        found.frame(),
                        Units.entity(found.field()),
                        found.field().name(),
                        found.first().value(),
                        found.second().node(),
                        found.second().value(),
                        found.fieldsDiffering()));
    }

    int joinedIn(int player) {
        return joinedIn.getOrDefault(player, 0);
    }

    List<Incident> all() {
        return incidents;
    }

    void add(Incident incident) {
        incidents.add(incident);
    }

    void add(TraceEvent event) {
        if (event instanceof TraceEvent.Cause cause) {
            onCause.accept(cause);
            onCause = next -> {};
        } else if (event instanceof TraceEvent.InputGiven given) {
            addInput(given);
        } else if (event instanceof TraceEvent.Wait wait && wait.stall()) {
            addStall(wait);
        } else if (event instanceof TraceEvent.ShotJudged judged) {
            addShot(judged);
        } else if (event instanceof TraceEvent.CaughtUp done) {
            String variant = RecoverySettings.lateSeats(scenario).contains(event.node()) ? "snapshot" : family();
            note(event, Kind.CAUGHT_UP, variant, done.millis(), done.frames(), Units.bytes(done.bytes()));
        } else if (WorldJump.of(event).isPresent()) {
            addWorldJump(event, WorldJump.of(event).orElseThrow());
        } else if (event instanceof TraceEvent.Named named) {
            ThingNews.of(named).ifPresentOrElse(this::addNews, () -> addNamed(named));
        } else if (event instanceof TraceEvent.OfPeer ofPeer) {
            addOfPeer(ofPeer);
        } else {
            addOfStateSync(event);
        }
    }

    private void addStall(TraceEvent.Wait wait) {
        String variant = engine == Engine.LOCKSTEP ? "" : engine.key();
        extendTicks(wait, Kind.STALL, variant, () -> List.of(wait.frame(), Units.players(wait.waitingFor())));
        Spell spell = Objects.requireNonNull(spells.get(new SpellKey(Kind.STALL, wait.node(), variant)));
        onCause = cause -> {
            spell.cause().add(cause);
            incidents.set(
                    spell.index(),
                    incidents.get(spell.index()).because(spell.cause().get()));
        };
    }

    private void awaitCauseOfNewest() {
        int index = incidents.size() - 1;
        onCause = cause -> incidents.set(index, incidents.get(index).because(Optional.of(cause)));
    }

    private void addWorldJump(TraceEvent event, WorldJump jump) {
        String thing = jump.nameOfThing(field, StageWords.in(Messages.locale()));
        note(event, Kind.WORLD_REPAIR, "", thing, Cells.format(jump.repair().distance()));
        awaitCauseOfNewest();
    }

    private void addNews(ThingNews news) {
        StageWords words = StageWords.in(Messages.locale());
        incidents.add(new Incident(
                news.source().micros(),
                engine,
                Kind.valueOf(news.kind().name()),
                List.of(news.player()),
                "",
                List.of(news.headline(field, words), news.why(field, engine.hasPeers(), words))));
    }

    /** An event with no words is meant for the trace alone. */
    private void addNamed(TraceEvent.Named event) {
        if (RecoveryEvents.is(RecoveryEvents.JOINED, event)) {
            joinedIn.put(event.node(), RecoveryEvents.field(event, "frame"));
        }
        if (Messages.find("event." + event.name() + ".summary").isPresent()) {
            List<Object> details = new ArrayList<>(List.of(Units.machine(event.node(), false)));
            details.addAll(event.fields().values());
            // Choosing an incident shows a player's screen, so a server's or a relay's goes with player 1.
            List<Integer> players = List.of(Math.max(1, event.node()));
            incidents.add(new Incident(event.micros(), engine, Kind.NAMED, players, event.name(), details));
        }
    }

    private void addInput(TraceEvent.InputGiven given) {
        // Giving an input is what a stall holds up, so this ends one.
        end(Kind.STALL, given.node(), engine == Engine.LOCKSTEP ? "" : engine.key());
        headings.add(given);
        int startMillis = cast.get(given.node() - 1).get(Settings.START_MS);
        if (given.number() == 1 && startMillis > 0) {
            boolean admitted = joinedIn.containsKey(given.node());
            note(given, Kind.JOIN, admitted ? "snapshot" : family(), startMillis);
        }
        if (given.input() == Input.LEAVE) {
            boolean endsGame = hosted && given.node() == HostingPlayer.ADDRESS && !RecoverySettings.migrates(scenario);
            int frame = joinedIn(given.node()) + scenario.openingFrames() + given.number();
            note(given, Kind.LEAVE, endsGame ? "host" : family(), given.number(), frame);
        }
    }

    private void addShot(TraceEvent.ShotJudged event) {
        Shot shot = event.shot();
        Kind kind = shot.hit() ? Kind.HIT : Kind.MISS;
        if (!field.isGrid()) {
            int off = ShotTarget.furthestOff(shot, shot.judged());
            note(event, kind, off == 0 ? "aimed" : "aimed_rewound", shot.number(), Cells.format(off));
            return;
        }
        ShotTarget.of(shot.judged(), shot.shooter())
                .ifPresentOrElse(
                        aim -> note(
                                event,
                                kind,
                                judging(shot, aim),
                                shot.number(),
                                aim.target(),
                                Cells.format(aim.offRow(shot.judged())),
                                Cells.format(aim.offRow(shot.actual()))),
                        () -> note(event, kind, "alone", shot.number()));
    }

    /** How the world that a shot was judged in differs from the real one, as the end of a message's key. */
    private static String judging(Shot shot, ShotTarget aim) {
        if (!shot.actual().has(aim.target())) {
            return "gone";
        }
        return shot.judged().players().equals(shot.actual().players()) ? "" : "rewound";
    }

    private void addOfPeer(TraceEvent.OfPeer event) {
        if (event instanceof TraceEvent.Desync desync) {
            note(
                    event,
                    Kind.DESYNC,
                    desync.peer() == desync.node() ? "self" : RecoverySettings.resyncs(scenario) ? "resync" : "",
                    desync.frame(),
                    Units.hash(desync.hash(), 8),
                    desync.peer(),
                    Units.hash(desync.peerHash(), 8));
        } else if (event instanceof TraceEvent.Diagnosed diagnosed) {
            incidents.add(diagnosis(engine, diagnosed));
        } else if (event instanceof TraceEvent.Rollback rollback) {
            addRollback(rollback);
        } else if (event instanceof TraceEvent.Slowed slowed) {
            note(event, Kind.SKIP, "", slowed.lead());
        } else if (event instanceof TraceEvent.DelayChanged changed) {
            note(event, Kind.DELAY, "", changed.inputDelay(), changed.roundTripMicros() / 1000);
        }
    }

    /** The self-test rolls back in every tick, so while it is on, only rollbacks that move something are listed. */
    private void addRollback(TraceEvent.Rollback rollback) {
        List<Board.Difference> jumps = field.boardOf(rollback.before()).jumpsTo(field.boardOf(rollback.after()));
        int furthest = (int) Math.round(Board.widestOf(jumps, piece -> true) * Position.CELL);
        boolean selfTest = scenario.get(Settings.SELF_TEST);
        if (furthest > 0 || !selfTest) {
            note(
                    rollback,
                    Kind.ROLLBACK,
                    selfTest ? "self" : "",
                    rollback.depth(),
                    rollback.firstFrame(),
                    Cells.format(furthest));
            awaitCauseOfNewest();
        }
    }

    private void addOfStateSync(TraceEvent event) {
        if (event instanceof TraceEvent.Corrected corrected) {
            note(event, Kind.CORRECTION, "", headings.describe(corrected).toArray());
            awaitCauseOfNewest();
        } else if (event instanceof TraceEvent.Drew drew) {
            addDrawing(drew);
        } else if (event instanceof TraceEvent.InputsHeld held && held.starved()) {
            extendTicks(event, Kind.NO_INPUT, "", List::of);
        } else if (event instanceof TraceEvent.InputsHeld held) {
            end(Kind.NO_INPUT, held.player(), "");
        } else if (event instanceof TraceEvent.Refused refused) {
            extendInputs(event, Kind.REFUSED, refused.reason(), refused.number(), refused.sender());
        } else if (event instanceof TraceEvent.IllegalMove move) {
            extendInputs(event, Kind.ILLEGAL, move.reason(), move.number(), move.player());
        }
    }

    private void addDrawing(TraceEvent.Drew drew) {
        int extrapolation = scenario.get(Settings.EXTRAPOLATION_MS);
        String variant = extrapolation > 0 ? "extrapolated" : "";
        if (NodeTrack.isStarved(drew.drawing())) {
            extendTicks(drew, Kind.STARVED, variant, () -> List.of(extrapolation));
        } else {
            end(Kind.STARVED, drew.node(), variant);
        }
    }

    private void note(TraceEvent event, Kind kind, String variant, Object... details) {
        incidents.add(incident(event, kind, variant, List.of(details)));
    }

    /** A spell of ticks. Its details begin with how many, and how many milliseconds they took. */
    private void extendTicks(TraceEvent event, Kind kind, String variant, Supplier<List<Object>> details) {
        extend(new SpellKey(kind, NodeTrack.ownerOf(event), variant), ticks -> {
            List<Object> all = new ArrayList<>(
                    List.of(ticks, Clocks.tickOf(scenario, event.node()).millisOf(ticks)));
            all.addAll(details.get());
            return incident(event, kind, variant, all);
        });
    }

    /** A spell of inputs with consecutive numbers. */
    private void extendInputs(TraceEvent event, Kind kind, Refusal reason, int number, int player) {
        SpellKey key = new SpellKey(kind, NodeTrack.ownerOf(event), Messages.keyOf(reason));
        if (!Objects.equals(lastNumbers.put(key, number), number - 1)) {
            spells.remove(key);
        }
        extend(key, count -> incident(event, kind, key.variant(), List.of(count, number, player)));
    }

    /** A spell is described as its first event was, with the count so far. */
    private void extend(SpellKey key, IntFunction<Incident> describe) {
        Spell old = spells.get(key);
        if (old == null) {
            spells.put(key, new Spell(incidents.size(), 1, describe, new MainCause()));
            incidents.add(describe.apply(1));
        } else {
            spells.put(key, new Spell(old.index(), old.count() + 1, old.describe(), old.cause()));
            incidents.set(old.index(), old.describe().apply(old.count() + 1));
        }
    }

    private void end(Kind kind, int player, String variant) {
        spells.remove(new SpellKey(kind, player, variant));
    }

    private Incident incident(TraceEvent event, Kind kind, String variant, List<Object> details) {
        return new Incident(event.micros(), engine, kind, List.of(NodeTrack.ownerOf(event)), variant, details);
    }

    private String family() {
        return engine.hasPeers() ? "peers" : "server";
    }
}
