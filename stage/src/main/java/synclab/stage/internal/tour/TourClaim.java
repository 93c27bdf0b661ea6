package synclab.stage.internal.tour;

import synclab.runner.scenario.Expectation;

/** A figure held against a number, written as in {@code freezes >= 1}. */
public record TourClaim(String figure, String operator, long bound) {
    static TourClaim parse(String text) {
        String[] parts = text.split(" ", -1);
        return new TourClaim(parts[0], parts[1], Long.parseLong(parts[2]));
    }

    public boolean holds(TourFigures figures) {
        return Expectation.holds(figures.valueOf(figure), operator, bound);
    }
}
