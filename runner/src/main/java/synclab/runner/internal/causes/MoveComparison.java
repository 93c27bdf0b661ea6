package synclab.runner.internal.causes;

import synclab.core.Rules;

/** Finds why a predicted move differs from the server's move for the same input, and books that in a ledger. */
final class MoveComparison {
    private final ErrorLedger ledger;

    MoveComparison(ErrorLedger ledger) {
        this.ledger = ledger;
    }

    void compare(int number, PredictedMove guess, ServerMove real) {
        Move predicted = guess.move();
        Move made = real.move();
        Offset error = Offset.between(made.to(), predicted.to());
        if (guess.overruledBy() == CauseKind.SNAP) {
            ledger.replace(new Finding(CauseKind.SNAP), error);
            return;
        }
        ledger.add(
                new Finding(number == 1 ? CauseKind.MOVED_START : CauseKind.UNKNOWN),
                Offset.between(made.from(), predicted.from()).minus(ledger.total()));
        Offset added = predicted.step().minus(made.step());
        if (added.isNone()) {
            return;
        }
        if (real.sender() != made.player() && (real.claimBelieved() || made.input() != predicted.input())) {
            ledger.add(about(CauseKind.FORGED_INPUT, number).with(Fact.OTHER, real.sender()), added);
        } else if (real.claimBelieved()) {
            ledger.replace(about(CauseKind.OLD_CLAIM, number), error);
        } else if (made.input() != predicted.input()) {
            ledger.add(
                    about(CauseKind.TAMPERED_INPUT, number)
                            .with(Fact.GUESSED, predicted.input().letter())
                            .with(Fact.ACTUAL, made.input().letter()),
                    added);
        } else if (guess.overruledBy() != null) {
            ledger.add(about(guess.overruledBy(), number), added);
        } else {
            compareHonest(number, guess, made, added);
        }
    }

    /**
     * Both played the same input by the rules. So the prediction is made again with one thing at a time changed to the
     * server's: first the other players' positions, and then the speed. What is left comes from an earlier error.
     */
    private void compareHonest(int number, PredictedMove guess, Move made, Offset added) {
        Move predicted = guess.move();
        Rules rules = predicted.rules();
        Finding mismatch = about(CauseKind.SPEED_MISMATCH, number)
                .with(Fact.CLIENT_STEP, rules.speed())
                .with(Fact.SERVER_STEP, made.rules().speed());
        if (predicted.isBlocked() == made.isBlocked()) {
            Rules free = new Rules(rules.size(), made.rules().speed(), false, 0);
            Offset fromSpeed = predicted.step().minus(predicted.under(free).step());
            ledger.addKnockOn(added.minus(fromSpeed));
            ledger.add(mismatch, fromSpeed);
            return;
        }
        Rules serverAtOwnSpeed =
                new Rules(rules.size(), rules.speed(), made.rules().collisions(), 0);
        Move amongReal = predicted.among(made.others()).under(serverAtOwnSpeed);
        if (amongReal.isBlocked() == made.isBlocked()) {
            ledger.add(collision(number, guess, made), added);
        } else if (amongReal.under(made.rules()).isBlocked() == made.isBlocked()) {
            ledger.add(mismatch, added);
        } else {
            ledger.addKnockOn(added);
        }
    }

    private Finding collision(int number, PredictedMove guess, Move made) {
        Move predicted = guess.move();
        int other = made.isBlocked() ? made.blocker() : predicted.blocker();
        boolean rightWithoutRounding = other > 0
                && predicted.others().has(other)
                && guess.unrounded().has(other)
                && predicted
                                .among(predicted
                                        .others()
                                        .withPosition(other, guess.unrounded().position(other)))
                                .isBlocked()
                        == made.isBlocked();
        CauseKind stale = made.isBlocked() ? CauseKind.BLOCKED_ON_SERVER : CauseKind.BLOCKED_ON_CLIENT;
        return about(rightWithoutRounding ? CauseKind.ROUNDING : stale, number).with(Fact.OTHER, other);
    }

    private static Finding about(CauseKind kind, int number) {
        return new Finding(kind).with(Fact.NUMBER, number);
    }
}
