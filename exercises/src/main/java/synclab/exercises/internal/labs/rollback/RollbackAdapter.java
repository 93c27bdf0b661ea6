package synclab.exercises.internal.labs.rollback;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.World;
import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;
import synclab.exercises.api.Rollback.Frame;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.labkit.HeldInputs;
import synclab.exercises.internal.referee.StudentClass;
import synclab.lockstep.Game;
import synclab.lockstep.History;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * Makes the student's {@link Rollback} a peer's {@link History}. The lab's frames hold no game state, so the adapter
 * builds each world by running the keys that the student chose.
 */
final class RollbackAdapter implements History {
    private final Game game;
    private final int limit;
    private final FrameTree tree;
    private final Rollback rollback;
    private final HeldInputs held;
    /** Inputs wait here until the next repair or advance. */
    private final Queue<Runnable> arrivals = new ArrayDeque<>();

    private final Map<Frame, World> worlds = new HashMap<>();
    private Frame present = FrameTree.START;
    private int framesConfirmed;

    private RollbackAdapter(StudentClass student, Game game, World start, int limit) {
        this.game = game;
        this.limit = limit;
        this.tree = new FrameTree(start.playerCount());
        this.rollback = RollbackLab.create(student, start.playerCount(), limit, tree);
        this.held = new HeldInputs(start.playerCount());
        worlds.put(FrameTree.START, start);
    }

    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return new LockstepParts() {
                    @Override
                    public History history(Game game, World start, History usual) {
                        return new RollbackAdapter(student, game, start, scenario.get(Settings.MAX_PREDICTION));
                    }
                };
            }
        };
    }

    @Override
    public void offer(int player, int firstFrame, List<Input> inputs) {
        for (int index = held.through(player) + 1 - firstFrame; index >= 0 && index < inputs.size(); index++) {
            int frame = firstFrame + index;
            Key key = ApiValues.key(inputs.get(index));
            held.extend(player, frame);
            arrivals.add(() -> rollback.receive(player, frame, key));
        }
    }

    @Override
    public int heldThrough(int player) {
        return held.through(player);
    }

    @Override
    public int framesRun() {
        return present.number();
    }

    @Override
    public World present() {
        return worldOf(present);
    }

    @Override
    public boolean tryAdvance(Host host) {
        deliver();
        Optional<Frame> next = rollback.advance();
        next.ifPresent(frame -> show(host, frame));
        return next.isPresent();
    }

    @Override
    public List<Integer> missing() {
        return held.missingFrom(framesRun() + 1 - limit);
    }

    @Override
    public void repair(Host host, int lastFrame) {
        deliver();
        World before = present();
        Frame repaired = tree.known(rollback.repair());
        // A class may run frames again in receive, so the depth is read from the frames and not from its steps.
        int depth = tree.pathTo(repaired, worlds::containsKey).size();
        show(host, repaired.number() > lastFrame ? earlier(repaired, lastFrame) : repaired);
        if (depth > 0) {
            host.probe().rolledBack(repaired.number() - depth + 1, depth, before, present());
        }
    }

    @Override
    public Optional<Saved> takeConfirmed() {
        if (framesConfirmed >= Math.min(framesRun(), held.wholeThrough())) {
            return Optional.empty();
        }
        Frame frame = earlier(present, ++framesConfirmed);
        return Optional.of(new Saved(frame.number(), ApiValues.inputs(tree.keysOf(frame)), worldOf(frame)));
    }

    private void deliver() {
        while (!arrivals.isEmpty()) {
            arrivals.remove().run();
        }
    }

    private void show(Host host, Frame frame) {
        for (Frame next : tree.pathTo(tree.known(frame), worlds::containsKey)) {
            worlds.put(
                    next,
                    game.step(
                            worldOf(tree.before(next)),
                            ApiValues.inputs(tree.keysOf(next)),
                            next.number(),
                            host.nowMicros()));
        }
        present = frame;
    }

    private Frame earlier(Frame frame, int number) {
        return tree.pathTo(frame, each -> each.number() < number).getFirst();
    }

    private World worldOf(Frame frame) {
        return Objects.requireNonNull(worlds.get(frame));
    }
}
