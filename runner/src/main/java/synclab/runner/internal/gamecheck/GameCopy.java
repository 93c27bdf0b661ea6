package synclab.runner.internal.gamecheck;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassVisitor;
import synclab.core.World;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.runner.internal.gamecheck.code.Snapshot;
import synclab.runner.internal.gamecheck.code.Watch;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.loading.Supervisor;

/** One copy of the game, with classes of its own and a {@link Watch} on them. Only one may be open at a time. */
final class GameCopy implements AutoCloseable {
    final GameCode code;
    final Watch watch = new Watch();

    /** As it was made, before any settings. */
    final Playable<?> made;

    /** With its default settings. */
    final Playable<?> game;

    final PlayableAdapter<?> engine;

    GameCopy(GameCode code) {
        this(code, watch -> {});
    }

    /** The watch is set up before any of the game's code runs. */
    GameCopy(GameCode code, Consumer<Watch> setUp) {
        this(code, setUp, same -> same);
    }

    /** The rewriter sees each class before the watch's own does. */
    GameCopy(GameCode code, Consumer<Watch> setUp, UnaryOperator<ClassVisitor> rewriter) {
        setUp.accept(watch);
        this.code = code;
        this.made = watch.copyOf(code, rewriter);
        this.game = GameCode.withDefaults(made);
        this.engine = new PlayableAdapter<>(game, 0);
    }

    static List<Thing> thingsOf(World world) {
        return world.game().orElseThrow().things();
    }

    World start(Round round) {
        watch.startFrame(0);
        return engine.start(round.players(), round.seed());
    }

    World step(World world, Round.Frame frame) {
        watch.startFrame(frame.number());
        return engine.step(world, frame.inputs());
    }

    /** What the world's state holds now. The world's own list of things is from when it was made. */
    @SuppressWarnings("unchecked") // The state came from this game.
    List<Thing> thingsNowIn(World world) {
        return ((Playable<Object>) game).things(engine.stateOf(world));
    }

    Snapshot snapshotOf(World world) {
        return Supervisor.guard(code, "state", () -> Snapshot.of(engine.stateOf(world)));
    }

    @Override
    public void close() {
        watch.close();
    }
}
