package synclab.exercises.internal.labs.delta;

import java.util.Comparator;
import java.util.List;
import synclab.core.Position;
import synclab.core.wire.Entity;
import synclab.exercises.api.Replication;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.referee.StudentClass;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.statesync.DeltaEncoder;
import synclab.statesync.Interest;
import synclab.statesync.StateSyncParts;

/**
 * Puts the student's {@link Replication} in the server: one object for the area of interest, and one for each client's
 * deltas.
 */
final class ReplicationAdapter implements DeltaEncoder {
    private final Replication replication;

    private ReplicationAdapter(Replication replication) {
        this.replication = replication;
    }

    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                int radius = scenario.get(Settings.INTEREST_RADIUS) * Position.CELL;
                return new StateSyncParts() {
                    @Override
                    public Interest interest(Interest usual) {
                        Replication replication = ReplicationLab.create(student);
                        return radius == 0
                                ? usual
                                : entities -> centre ->
                                        ofEngine(replication.visible(ofLab(entities), ApiValues.point(centre), radius));
                    }

                    @Override
                    public DeltaEncoder encoder(DeltaEncoder usual) {
                        return scenario.get(Settings.DELTA)
                                ? new ReplicationAdapter(ReplicationLab.create(student))
                                : usual;
                    }
                };
            }
        };
    }

    @Override
    public void acknowledge(int tick) {
        replication.onAck(tick);
    }

    @Override
    public Encoded encode(int tick, List<Entity> entities) {
        Replication.Update update = replication.encode(tick, ofLab(entities));
        return new Encoded(
                update.baseline(),
                ofEngine(update.changed()),
                update.removed().stream().sorted().toList());
    }

    static List<Replication.Entity> sorted(List<Replication.Entity> entities) {
        return entities.stream()
                .sorted(Comparator.comparingInt(Replication.Entity::id))
                .toList();
    }

    private static List<Replication.Entity> ofLab(List<Entity> entities) {
        return entities.stream()
                .map(entity -> new Replication.Entity(
                        entity.id(), ApiValues.point(entity.position()), entity.score(), entity.hits()))
                .toList();
    }

    private static List<Entity> ofEngine(List<Replication.Entity> entities) {
        return sorted(entities).stream()
                .map(entity -> new Entity(
                        entity.id(), entity.position().x(), entity.position().y(), entity.score(), entity.hits()))
                .toList();
    }
}
