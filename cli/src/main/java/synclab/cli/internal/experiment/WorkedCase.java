package synclab.cli.internal.experiment;

import synclab.runner.advise.Needs;

/** The example games whose needs {@code advise} can start from. */
public enum WorkedCase {
    MOBA,
    STRATEGY;

    Needs needs() {
        return switch (this) {
            case MOBA -> Needs.MOBA;
            case STRATEGY -> Needs.STRATEGY;
        };
    }
}
