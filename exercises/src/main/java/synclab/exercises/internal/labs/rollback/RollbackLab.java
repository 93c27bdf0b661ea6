package synclab.exercises.internal.labs.rollback;

import synclab.exercises.api.Key;
import synclab.exercises.api.Rollback;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 5, and holds its direct cases. */
public final class RollbackLab extends CodeLabDefinition {
    public RollbackLab() {
        super(5, "rollback", "Rollback", Rollback.class, new RollbackSequences());
        direct("guesses", 1, "A missing input is guessed, and a right guess costs nothing", RollbackLab::guesses);
        direct("restores", 2, "A wrong guess is run again from the frame before it", RollbackLab::restores);
        direct("guesses-again", 2, "After a surprise, the later guesses change too", RollbackLab::guessesAgain);
        direct("limit", 1, "The peer waits at the limit, and then goes on", RollbackLab::limit);
        inEngine("duel", 1, "Two peers play without a stall, and stay in sync");
        inEngine("outage", 1, "Three peers stay in sync through loss and an outage");
        wrong("restores-late", "restores");
        wrong("stale-guesses", "guesses-again");
        wrong("ignores-limit", "limit");
        quiz(new RollbackQuestion());
    }

    @Override
    public Parts parts(StudentClass student) {
        return RollbackAdapter.parts(student);
    }

    static Rollback create(StudentClass student, int players, int limit, FrameTree tree) {
        return student.make(
                Rollback.class,
                (answer, suspects) -> new RollbackReferee(answer, suspects, players, limit, tree),
                players,
                limit,
                FrameTree.START,
                tree);
    }

    private static void guesses(StudentClass student, Luck luck) {
        Duel duel = new Duel(student, luck, 8);
        Key key = luck.move();
        duel.ticks(1);
        duel.hear(Key.STAY, key);
        duel.ticks(3);
        duel.hear(key, key);
        duel.ticks(1);
    }

    private static void restores(StudentClass student, Luck luck) {
        Duel duel = new Duel(student, luck, 8);
        Key key = luck.move();
        duel.hear(key);
        duel.ticks(4);
        duel.hear(key, luck.moveOtherThan(key), key);
        duel.ticks(2);
        duel.hear(luck.moveOtherThan(key), luck.move());
        duel.ticks(1);
    }

    private static void guessesAgain(StudentClass student, Luck luck) {
        Duel duel = new Duel(student, luck, 8);
        Key key = luck.move();
        duel.hear(key);
        duel.ticks(luck.between(4, 6));
        duel.hear(luck.moveOtherThan(key));
        duel.ticks(2);
    }

    private static void limit(StudentClass student, Luck luck) {
        int limit = luck.between(2, 4);
        Duel duel = new Duel(student, luck, limit);
        duel.ticks(limit + 2);
        duel.hear(Key.STAY);
        duel.ticks(2);
    }

    /** Player 1's peer, which has its own inputs in time and player 2's when they are heard. */
    private static final class Duel {
        private final Luck luck;
        private final Rollback rollback;
        private int given;
        private int heard;

        Duel(StudentClass student, Luck luck, int limit) {
            this.luck = luck;
            this.rollback = create(student, 2, limit, new FrameTree(2));
        }

        void hear(Key... keys) {
            for (Key key : keys) {
                rollback.receive(2, ++heard, key);
            }
        }

        void ticks(int count) {
            for (int tick = 0; tick < count; tick++) {
                rollback.receive(1, ++given, luck.move());
                rollback.repair();
                rollback.advance();
            }
        }
    }
}
