package synclab.stage.internal.recording;

import java.util.Optional;
import synclab.runner.TraceEvent;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.words.StageWords;
import synclab.statesync.internal.WorldRepair;

/** A jump on the screen of a client that predicts the whole world. */
public record WorldJump(int client, WorldRepair repair) {
    public static Optional<WorldJump> of(TraceEvent event) {
        return event instanceof TraceEvent.Named named
                ? WorldRepair.of(named.name(), named.fields()).map(repair -> new WorldJump(event.node(), repair))
                : Optional.empty();
    }

    public String headline(Playfield field, StageWords words) {
        return words.get("event.world_repair", client, nameOfThing(field, words), Playfield.cellsOf(repair.distance()));
    }

    public String nameOfThing(Playfield field, StageWords words) {
        if (repair.thing() <= field.players()) {
            return words.get("entity.player", repair.thing());
        }
        // In the grid game, only players and units can jump.
        String kind =
                field.isGrid() ? "unit" : field.kinds().get(repair.kind() - 1).name();
        return words.get("event.thing", words.nameOfKind(kind));
    }
}
