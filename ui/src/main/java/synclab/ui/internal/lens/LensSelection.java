package synclab.ui.internal.lens;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import synclab.core.Node;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.packets.PacketSelection;
import synclab.ui.internal.recording.Incident;

/**
 * Holds the lens that each engine's column shows. It changes with the scenario, an edited setting or a chosen event.
 */
public final class LensSelection {
    private final ScenarioModel model;
    private final Playback playback;
    private final PacketSelection packets;
    private final Map<Engine, ObjectProperty<Lens>> lenses = new EnumMap<>(Engine.class);

    private final ObjectProperty<List<Engine>> shownEngines;
    private final List<Consumer<Incident>> onJump = new ArrayList<>();

    /** The only kinds of incident to show, as in a lesson. If there are none, the lenses decide. */
    private List<Incident.Kind> onlyKinds = List.of();

    public LensSelection(ScenarioModel model, Playback playback) {
        this.model = model;
        this.playback = playback;
        shownEngines = new SimpleObjectProperty<>(model.watchList().engines());
        packets = new PacketSelection(model, playback);
        model.onOpen(playback.zoom()::showAll);
        model.onOpen(() -> List.of(Engine.values())
                .forEach(engine -> lensOf(engine).set(Lenses.bestFor(model.scenario(), engine))));
    }

    public ObjectProperty<Lens> lensOf(Engine engine) {
        return lenses.computeIfAbsent(engine, unused -> new SimpleObjectProperty<>());
    }

    /** The engines that have a column on screen. A lab's verdict takes the place of the second. */
    public ObjectProperty<List<Engine>> shownEngines() {
        return shownEngines;
    }

    public PacketSelection packets() {
        return packets;
    }

    public long nowMicros() {
        return playback.nowMicros();
    }

    /** Returns the settings that the scenario demonstrates, which are those of the lens that it opens on. */
    public List<Setting<?>> featuredSettings() {
        Scenario scenario = model.scenario();
        Engine own = scenario.get(Settings.ENGINE);
        return Lenses.bestFor(scenario, own).followedSettings(scenario);
    }

    /** Whether to show a kind of incident. Routine kinds are shown only while the engine's lens explains them. */
    public boolean shows(Engine engine, Incident.Kind kind) {
        return onlyKinds.isEmpty() ? !kind.isRoutine() || explains(engine, kind) : onlyKinds.contains(kind);
    }

    /** Limits the incidents that are shown from the next run on. An empty list lifts the limit. */
    public void showOnly(List<Incident.Kind> kinds) {
        onlyKinds = kinds;
    }

    public boolean isLimited() {
        return !onlyKinds.isEmpty();
    }

    /** Tells the handler of each incident that the user chooses. */
    public void onJump(Consumer<Incident> handler) {
        onJump.add(handler);
    }

    public boolean explains(Engine engine, Incident.Kind kind) {
        return lensOf(engine).get().kinds().contains(kind);
    }

    /** Turns to a lens that shows the effect of a setting which the user has just changed. */
    public void follow(Setting<?> setting) {
        turnTo(lens -> lens.followedSettings(model.scenario()).contains(setting), List.of(Engine.values()));
    }

    public void jumpTo(Incident incident) {
        playback.pauseAt(incident.micros());
        model.changeWatchList(watchList -> watchList.including(incident.engine(), screensFor(incident)));
        turnTo(lens -> lens.kinds().contains(incident.kind()), List.of(incident.engine()));
        packets.markCauseOf(incident);
        if (incident.kind() == Incident.Kind.DROPPED) {
            packets.chooseDropped(incident.engine(), incident.micros());
        }
        onJump.forEach(handler -> handler.accept(incident));
    }

    /** The timeline has only the packets of watched machines, so a stall also needs those of its packet. */
    private List<Integer> screensFor(Incident incident) {
        Stream<Integer> ends = incident.packet().stream().flatMap(packet -> Stream.of(packet.from(), packet.to()));
        return Stream.concat(incident.players().stream(), ends.filter(node -> node != Node.SERVER))
                .distinct()
                .limit(model.watchList().peers().size())
                .toList();
    }

    /** Turns each of these engines to its first wanted lens, unless one of them already has a wanted lens on screen. */
    private void turnTo(Predicate<Lens> wanted, List<Engine> engines) {
        boolean shown = engines.stream()
                .filter(model.watchList().engines()::contains)
                .anyMatch(engine -> wanted.test(lensOf(engine).get()));
        if (!shown) {
            engines.forEach(engine ->
                    Lenses.of(engine).stream().filter(wanted).findFirst().ifPresent(lensOf(engine)::set));
        }
    }
}
