package synclab.exercises.internal.labs.brief;

import java.util.List;
import synclab.exercises.internal.sequences.Luck;

/** Who a brief is from. Each has a kind of game, the figures that it cares about, and a family of designs that suit it. */
enum Client {
    BRAWLER("""
            Your client makes a brawler for three players, at 60 ticks a second. Its rules are deterministic. Its players
            time their blows by eye, so they notice a late key and an opponent who jumps.""") {
        @Override
        Game drawGame(Luck luck) {
            return Game.draw(luck, 240, 60, 3, "[world]\nsize = 14\nspeed = 70", luck.between(35, 95));
        }

        @Override
        Design drawDesign(Luck luck, Game game) {
            return peers(luck, game.tripTicks(), luck.between(2, 6));
        }

        @Override
        List<Figure> figures() {
            return List.of(Figure.KEY_TO_SCREEN, Figure.UPLOAD, Figure.VIEW_ERROR, Figure.REPAIR, Figure.STALLS);
        }
    },

    STRATEGY("""
            Your client makes a strategy game for four players, at 30 ticks a second. Its rules are deterministic. All
            should see the same battle, and a frame of the full game is so slow that few can be run twice.""") {
        @Override
        Game drawGame(Luck luck) {
            return Game.draw(luck, 150, 30, 4, "[world]\nsize = 20\nspeed = 130\nunits = 8", luck.between(45, 140));
        }

        @Override
        Design drawDesign(Luck luck, Game game) {
            return peers(luck, game.tripTicks(), luck.between(1, 3));
        }

        @Override
        List<Figure> figures() {
            return List.of(Figure.KEY_TO_SCREEN, Figure.UPLOAD, Figure.VIEW_ERROR, Figure.STALLS, Figure.RESIMULATION);
        }
    },

    DUNGEON("""
            Your client makes a dungeon game for three players on phones, at 20 ticks a second. Its physics gives slightly
            different results on different machines, which the file models as `speed_percent`. Players pay for their data.""") {
        @Override
        Game drawGame(Luck luck) {
            String world = "[world]\nsize = 24\nspeed_percent = 95\nunits = " + luck.between(12, 20)
                    + "\nunits_moving_percent = 30";
            return Game.draw(luck, 160, 20, 3, world, luck.between(40, 110));
        }

        @Override
        Design drawDesign(Luck luck, Game game) {
            int every = luck.between(2, 5);
            return server(luck, every)
                    .with(Knob.INTERPOLATION, 50 * (every + luck.between(0, 2)))
                    .with(Knob.EXTRAPOLATION, luck.oneOf(0, 50, 100))
                    .with(Knob.QUANTUM, luck.oneOf(10, 50));
        }

        @Override
        List<Figure> figures() {
            return List.of(Figure.REMOTE_LAG, Figure.DOWNLOAD, Figure.VIEW_ERROR, Figure.REMOTE_JUMP);
        }
    },

    HOCKEY("""
            Your client makes air hockey for two players on phones, at 30 ticks a second. Its rules are deterministic. The
            puck must be where a player sees it, and players pay for their data.""") {
        @Override
        Game drawGame(Luck luck) {
            return Game.draw(
                    luck,
                    180,
                    30,
                    2,
                    "game = \"hockey\"\n\n[game_settings]\nticks_per_second = 30",
                    luck.between(35, 90));
        }

        @Override
        Design drawDesign(Luck luck, Game game) {
            return server(luck, luck.between(2, 5))
                    .with(Knob.PREDICT, "world")
                    .with(Knob.QUANTUM, luck.oneOf(1, 10, 50));
        }

        @Override
        List<Figure> figures() {
            return List.of(Figure.REMOTE_LAG, Figure.THING_ERROR, Figure.DOWNLOAD, Figure.VIEW_ERROR);
        }
    };

    private final String story;

    Client(String story) {
        this.story = story;
    }

    String story() {
        return story;
    }

    abstract Game drawGame(Luck luck);

    /** A sensible design, whose figures the budgets may be set by. */
    abstract Design drawDesign(Luck luck, Game game);

    /** At least one for each {@link Concern}, in their order. */
    abstract List<Figure> figures();

    /** The delay and the guesses together only just cover the trip, so that neither can be read off a budget. */
    private static Design peers(Luck luck, int tripTicks, int maxPrediction) {
        return Design.on("rollback")
                .with(Knob.INPUT_DELAY, Math.max(1, tripTicks - maxPrediction + luck.between(0, 1)))
                .with(Knob.MAX_PREDICTION, maxPrediction)
                .with(Knob.TOPOLOGY, luck.oneOf(List.of("mesh", "relay")))
                .with(Knob.HASH_EVERY, luck.oneOf(4, 8));
    }

    private static Design server(Luck luck, int snapshotEvery) {
        return Design.on("statesync")
                .with(Knob.SNAPSHOT_EVERY, snapshotEvery)
                .with(Knob.INPUT_BUFFER, luck.between(0, 2))
                .with(Knob.DELTA, true);
    }
}
