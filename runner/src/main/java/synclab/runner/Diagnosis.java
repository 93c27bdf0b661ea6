package synclab.runner;

/**
 * What first differed in a desync. The two sides are the same node when its self-test failed.
 *
 * @param field the first of the fields that differ
 */
public record Diagnosis(int frame, Field field, Side first, Side second, int fieldsDiffering) {
    /**
     * One number in a world.
     *
     * @param kind "player", "coin", "unit", or "world" for what belongs to no entity; in another game, its own kind
     * @param number counts from 1; the world's is 0; in another game, the thing's id
     */
    public record Field(String kind, int number, String name) {
        public String entity() {
            return number == 0 ? kind : kind + number;
        }
    }

    public record Side(int node, String value) {}

    /** Such as "player1's x is 3998 on player2, but 4000 on player1". */
    public String describe() {
        String start =
                field.entity() + "'s " + field.name() + " is " + first.value() + " on " + NodeNames.of(first.node());
        String other =
                first.node() == second.node() ? " when it runs the frame again" : " on " + NodeNames.of(second.node());
        return start + ", but " + second.value() + other
                + (fieldsDiffering > 1 ? " (the first of " + fieldsDiffering + " fields that differ)" : "");
    }
}
