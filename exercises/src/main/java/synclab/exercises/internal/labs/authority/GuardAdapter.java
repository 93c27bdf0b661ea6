package synclab.exercises.internal.labs.authority;

import synclab.core.Position;
import synclab.exercises.api.Guard;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.referee.StudentClass;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.statesync.Gatekeeper;
import synclab.statesync.StateSyncParts;

/**
 * Makes the student's {@link Guard} the server's {@link Gatekeeper}. It logs every player in once, before the first
 * call to {@code maySpeakFor}.
 */
final class GuardAdapter implements Gatekeeper {
    private final Guard guard;
    private final int players;
    private boolean loggedIn;

    private GuardAdapter(StudentClass student, Scenario scenario) {
        this.guard = GuardLab.create(student, scenario.get(Settings.SPEED));
        this.players = scenario.cast().size();
    }

    static Parts parts(StudentClass student) {
        return new Parts() {
            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return new StateSyncParts() {
                    @Override
                    public Gatekeeper gatekeeper(Gatekeeper usual) {
                        return new GuardAdapter(student, scenario);
                    }
                };
            }
        };
    }

    @Override
    public boolean maySpeakFor(int sender, int player) {
        for (int each = 1; !loggedIn && each <= players; each++) {
            guard.onLogin(connectionOf(each), each);
        }
        loggedIn = true;
        return guard.maySpeakFor(connectionOf(sender), player);
    }

    @Override
    public boolean admits(int player, int inputNumber, int ticksPassed) {
        return guard.admit(player, ticksPassed);
    }

    @Override
    public boolean believes(Position from, Position claim) {
        return guard.isLegalStep(ApiValues.point(from), ApiValues.point(claim));
    }

    /** Differs from the player's number, so that a class which confuses the two fails. */
    private static int connectionOf(int address) {
        return 5000 + 7 * address;
    }
}
