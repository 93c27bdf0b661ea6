package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.internal.labkit.Variant;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;
import synclab.statesync.StateSyncParts;

/** One promise of one student's variant, with the game that it is made about. */
record Target(Area area, ClientGame game, Promise promise) {
    /** A variant's five, in order of number. */
    static List<Target> allOf(Variant variant) {
        ClientGame game = ClientGame.drawn(variant.luck("lab14 game"));
        return Stream.of(Area.values())
                .map(area -> new Target(area, game, area.draw(variant.luck("lab14 " + area.key()), game)))
                .toList();
    }

    /** Lockstep and rollback share their parts, but a promise is made about only one of them. */
    Parts brokenEngine() {
        Parts broken = promise.parts(Gauge.breakingAt(promise.limit()));
        return new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return scenario.get(Settings.ENGINE) == area.engine()
                        ? broken.lockstep(scenario)
                        : LockstepParts.STANDARD;
            }

            @Override
            public StateSyncParts stateSync(Scenario scenario) {
                return broken.stateSync(scenario);
            }
        };
    }

    /** A test's file: the client's settings, and then the {@code rest}, which is the student's to write. */
    String test(int ticks, String rest) {
        return """
                # A test of promise @NUMBER@ in README.md.
                name = "lab14-@NAME@"
                ticks = @TICKS@

                # The client's settings. Keep them.
                engine = "@ENGINE@"
                tick_ms = @TICK@

                [world]
                size = @SIZE@
                speed = @SPEED@

                [@TABLE@]
                @SETTINGS@

                # The rest is yours.
                """.replace("@NUMBER@", Integer.toString(area.number()))
                        .replace("@NAME@", area.testName())
                        .replace("@TICKS@", Integer.toString(ticks))
                        .replace("@ENGINE@", Words.keyOf(area.engine()))
                        .replace("@TICK@", Integer.toString(game.tickMillis()))
                        .replace("@SIZE@", Integer.toString(ClientGame.SIZE))
                        .replace("@SPEED@", Integer.toString(game.speed()))
                        .replace("@TABLE@", area.engine().hasPeers() ? "lockstep" : "statesync")
                        .replace("@SETTINGS@", promise.settings())
                + rest;
    }

    /** A test in which nothing happens. */
    String starter() {
        return test(100, "[network]\nlatency_ms = " + game.tickMillis() + "\n" + """

                [[player]]
                start = [20, 20]
                inputs = "S"

                [[player]]
                start = [30, 30]
                inputs = "S"

                [expect]
                """);
    }
}
