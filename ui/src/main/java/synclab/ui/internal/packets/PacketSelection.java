package synclab.ui.internal.packets;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import synclab.net.Fate;
import synclab.net.PacketId;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;

/** The packet that is being inspected, if any. It stays selected after a rerun if the new run has the same packet. */
public final class PacketSelection {
    record Chosen(Recording recording, TraceEvent.Packet packet) {}

    /** A packet that is picked out in its timeline, without being inspected, while the playhead stays at this time. */
    private record Mark(Engine engine, PacketId packet, long micros) {}

    private final ScenarioModel model;
    private final Playback playback;
    private final ObjectProperty<Optional<Chosen>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Mark>> mark = new SimpleObjectProperty<>(Optional.empty());

    public PacketSelection(ScenarioModel model, Playback playback) {
        this.model = model;
        this.playback = playback;
        model.onOpen(this::clear);
        model.runs()
                .addListener((property, old, runs) -> chosen.set(chosen.get()
                        .filter(last -> !runs.live()
                                && runs.engines().contains(last.recording().engine()))
                        .flatMap(last -> find(
                                runs.of(last.recording().engine()),
                                last.packet().id()))));
    }

    ReadOnlyObjectProperty<Optional<Chosen>> chosen() {
        return chosen;
    }

    Optional<TraceEvent.Packet> in(Recording recording) {
        return chosen.get().filter(one -> one.recording().equals(recording)).map(Chosen::packet);
    }

    /** Calls back whenever another packet is chosen or marked. */
    void onChange(Runnable listener) {
        chosen.addListener((property, old, now) -> listener.run());
        mark.addListener((property, old, now) -> listener.run());
    }

    /** The packet to pick out in a timeline: the chosen one, or else the marked one. */
    Optional<TraceEvent.Packet> highlightedIn(Recording recording) {
        return in(recording)
                .or(() -> currentMark()
                        .filter(one -> one.engine() == recording.engine())
                        .flatMap(one -> find(recording, one.packet()))
                        .map(Chosen::packet));
    }

    Optional<Engine> markedEngine() {
        return currentMark().map(Mark::engine);
    }

    private Optional<Mark> currentMark() {
        return mark.get().filter(one -> one.micros() == playback.nowMicros());
    }

    /** Picks out the packet that an incident waited for, if any. The playhead moves on if it is yet to be sent. */
    public void markCauseOf(Incident incident) {
        incident.packet()
                .filter(packet -> 1000 * packet.millis() >= incident.micros())
                .flatMap(unused -> incident.cause())
                .ifPresent(cause -> playback.pauseAt(cause.micros()));
        mark.set(incident.packet().map(packet -> new Mark(incident.engine(), packet, playback.nowMicros())));
    }

    /** Pauses, and moves the playhead only if the packet is out of sight. */
    void choose(Recording recording, TraceEvent.Packet packet) {
        long age = playback.nowMicros() - packet.micros();
        long window = PacketTimeline.windowMicros(recording);
        playback.pauseAt(age > 0 && age <= window ? playback.nowMicros() : packet.micros() + window / 2);
        chosen.set(Optional.of(new Chosen(recording, packet)));
    }

    /** Moves the selection by this many packets. With none selected, it starts from the marked one, or else takes the last before the playhead. */
    void step(Engine engine, int by) {
        RecordedRuns runs = model.runs().get();
        if (runs == null || !runs.engines().contains(engine)) {
            return;
        }
        Recording recording = runs.of(engine);
        List<TraceEvent.Packet> all = recording.packets().all();
        int index = highlightedIn(recording)
                .map(packet -> all.indexOf(packet) + by)
                .orElse(recording.packets().upTo(playback.nowMicros() - 1).size() - 1);
        if (!all.isEmpty()) {
            choose(recording, all.get(Math.max(0, Math.min(index, all.size() - 1))));
        }
    }

    /** Chooses the packet that the scenario drops at that moment, so that it can be restored. */
    public void chooseDropped(Engine engine, long micros) {
        Recording recording = model.runs().get().of(engine);
        recording.packets().between(micros - 1, micros).stream()
                .filter(packet -> packet.fate() == Fate.DROPPED)
                .findFirst()
                .ifPresent(packet -> choose(recording, packet));
    }

    void clear() {
        chosen.set(Optional.empty());
        mark.set(Optional.empty());
    }

    private static Optional<Chosen> find(Recording recording, PacketId id) {
        return recording.packets().between(1000 * id.millis() - 1, 1000 * id.millis() + 999).stream()
                .filter(packet -> packet.id().equals(id))
                .findFirst()
                .map(packet -> new Chosen(recording, packet));
    }
}
