package synclab.core.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One kind of thing in a game, with the names of its fields. They are declared once, here, and give the hash, the
 * snapshots and the diagnosis of a desync. A kind is immutable: each step of a declaration returns a new one.
 *
 * <pre>{@code
 * static final Kind BALL = Kind.named("ball", "vx", "vy").disc(200);
 * Thing ball = BALL.at(100, x, y, vx, vy);
 * }</pre>
 *
 * <p>Fields named {@code score} and {@code hits} are shown in results. They may be on a player's thing, or on a
 * {@link #placeless} thing that is {@link #ownedBy} the player, where a change to them is no wrong prediction.
 *
 * <p>Looks are optional, and change nothing but the drawing. With none, a thing is a disc: in its player's or its
 * owner's colour if it has one, and muted if it is scenery.
 */
public final class Kind {
    public static final int MAX_FIELDS = 32;

    /** How a thing is drawn, centred on its place. */
    public enum Shape {
        DISC,
        BOX,
        /** It starts at its place, and is not centred on it. */
        LINE,
        /** It has no place and is not drawn, like a clock or a counter. */
        NONE
    }

    /** Each has a shade for the light theme and one for the dark. */
    public enum Colour {
        GREY,
        RED,
        GREEN,
        BLUE,
        GOLD
    }

    /** A bar that is full when the field has the value {@code full}. */
    public record Bar(String field, int full) {}

    private final String name;
    private final List<String> fields;
    private final int hash;

    // These are set only on a fresh copy, before it is returned.
    private Shape shape = Shape.DISC;
    private int width = 600;
    private int height = 600;
    private boolean secret;
    private boolean effect;
    private @Nullable String jumpField;
    private @Nullable String ownerField;
    private List<String> sizeFields = List.of();
    private @Nullable Colour colour;
    private boolean outlined;
    private @Nullable String facingField;
    private @Nullable String fadeField;
    private @Nullable Bar bar;

    private Kind(String name, List<String> fields) {
        this.name = name;
        this.fields = fields;
        this.hash = name.chars().sum();
    }

    /** Every thing has an id, an x and a y. {@code fields} are its other numbers. */
    public static Kind named(String name, String... fields) {
        requireName(name, "kind");
        List<String> names = List.of(fields);
        names.forEach(field -> requireName(field, "field"));
        if (names.stream().distinct().count() < names.size() || names.contains("x") || names.contains("y")) {
            throw new IllegalArgumentException(
                    name + " names a field twice in " + names + ". Name each once; every thing has x and y already.");
        }
        if (names.size() > MAX_FIELDS) {
            throw new IllegalArgumentException(
                    name + " has " + names.size() + " fields. Split it into things of at most " + MAX_FIELDS + ".");
        }
        return new Kind(name, names);
    }

    /** A thing of this kind, with one value for each field, in order. */
    public Thing at(int id, int x, int y, int... values) {
        if (values.length != fields.size()) {
            throw new IllegalArgumentException(name + " has the fields " + fields + ", but was given " + values.length
                    + " values after its id, x and y. Give one for each field.");
        }
        return new Thing(id, this, x, y, values.clone());
    }

    public Kind disc(int radius) {
        return drawnAs(Shape.DISC, 2 * radius, 2 * radius);
    }

    public Kind box(int boxWidth, int boxHeight) {
        return drawnAs(Shape.BOX, boxWidth, boxHeight);
    }

    /** A box whose size is in these fields, so that each thing of the kind may have its own. */
    public Kind box(String widthField, String heightField) {
        return sizedBy(Shape.BOX, widthField, heightField);
    }

    /** A line, such as a shot's. These fields hold how far across and down its other end is. */
    public Kind line(String acrossField, String downField) {
        return sizedBy(Shape.LINE, acrossField, downField);
    }

    /** In place of the usual colour, or the owner's. A player always has the player's colour. */
    public Kind coloured(Colour newColour) {
        Kind changed = copy();
        changed.colour = newColour;
        return changed;
    }

    /** Only its edge is drawn, like a marking on a pitch. */
    public Kind outlined() {
        Kind changed = copy();
        changed.outlined = true;
        return changed;
    }

    /** It is drawn pointing the way that this field gives, in the degrees of {@link Fixed#angle}. */
    public Kind facing(String field) {
        Kind changed = copy();
        changed.facingField = fields.get(indexOf(field));
        return changed;
    }

    /** It is drawn faintly while this field is not 0, like a player who is waiting to respawn. */
    public Kind fadedWhile(String field) {
        Kind changed = copy();
        changed.fadeField = fields.get(indexOf(field));
        return changed;
    }

    /** A bar over the thing shows this field, such as its health, as a share of {@code full}. */
    public Kind withBar(String field, int full) {
        if (full < 1) {
            throw new IllegalArgumentException("The bar of " + name + " is full at " + full + ". Give 1 or more.");
        }
        Kind changed = copy();
        changed.bar = new Bar(fields.get(indexOf(field)), full);
        return changed;
    }

    /** For numbers that belong to the game as a whole. Such a thing is not drawn, and every client is sent it. */
    public Kind placeless() {
        return drawnAs(Shape.NONE, 0, 0);
    }

    /** Placeless, and kept from state-sync clients, as a random generator should be. They use the start's instead. */
    public Kind secret() {
        Kind changed = placeless();
        changed.secret = true;
        return changed;
    }

    /** When this field changes, the thing has been put somewhere else, as by a respawn. It is not drawn in between. */
    public Kind jumpsWhen(String field) {
        Kind changed = copy();
        changed.jumpField = fields.get(indexOf(field));
        return changed;
    }

    /** This field holds the number of the player who made the thing, so that player's client may show it early. */
    public Kind ownedBy(String field) {
        Kind changed = copy();
        changed.ownerField = fields.get(indexOf(field));
        return changed;
    }

    /**
     * For something that happened, such as a hit or a goal. A screen plays it once, however often its frame is run. Give
     * it an id that does not depend on the frame, and keep it in the state long enough for a snapshot to get through.
     * If it is {@link #ownedBy} a player, that player's client may show it early. Whatever vanishes from its place in the
     * same tick, as a pickup does, then vanishes early too.
     */
    public Kind effect() {
        Kind changed = copy();
        changed.effect = true;
        return changed;
    }

    public String name() {
        return name;
    }

    public List<String> fields() {
        return fields;
    }

    public Shape shape() {
        return shape;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isSecret() {
        return secret;
    }

    public boolean isEffect() {
        return effect;
    }

    public Optional<String> jumpField() {
        return Optional.ofNullable(jumpField);
    }

    public Optional<String> ownerField() {
        return Optional.ofNullable(ownerField);
    }

    /** The two fields that take the place of {@link #width} and {@link #height}, or none. */
    public List<String> sizeFields() {
        return sizeFields;
    }

    public Optional<Colour> colour() {
        return Optional.ofNullable(colour);
    }

    public boolean isOutlined() {
        return outlined;
    }

    public Optional<String> facingField() {
        return Optional.ofNullable(facingField);
    }

    public Optional<String> fadeField() {
        return Optional.ofNullable(fadeField);
    }

    public Optional<Bar> bar() {
        return Optional.ofNullable(bar);
    }

    /** Kinds are the same if their names and fields are, however they are drawn. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Kind kind
                        && hash == kind.hash
                        && name.equals(kind.name)
                        && fields.equals(kind.fields));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }

    int indexOf(String field) {
        int index = fields.indexOf(field);
        if (index < 0) {
            throw new IllegalArgumentException(
                    name + " has no field \"" + field + "\". Its fields are " + fields + ".");
        }
        return index;
    }

    /** Names appear in files, messages and reports, so they are kept plain. */
    static void requireName(String name, String what) {
        if (!name.matches("[A-Za-z][A-Za-z0-9_]{0,39}")) {
            throw new IllegalArgumentException("\"" + name + "\" cannot name a " + what
                    + ". Use a letter, then up to 39 letters, digits or underscores.");
        }
    }

    private Kind drawnAs(Shape newShape, int newWidth, int newHeight) {
        Kind changed = copy();
        changed.shape = newShape;
        changed.width = newWidth;
        changed.height = newHeight;
        changed.sizeFields = List.of();
        return changed;
    }

    private Kind sizedBy(Shape newShape, String widthField, String heightField) {
        Kind changed = drawnAs(newShape, 0, 0);
        changed.sizeFields = List.of(fields.get(indexOf(widthField)), fields.get(indexOf(heightField)));
        return changed;
    }

    private Kind copy() {
        Kind copy = new Kind(name, fields);
        copy.shape = shape;
        copy.width = width;
        copy.height = height;
        copy.secret = secret;
        copy.effect = effect;
        copy.jumpField = jumpField;
        copy.ownerField = ownerField;
        copy.sizeFields = sizeFields;
        copy.colour = colour;
        copy.outlined = outlined;
        copy.facingField = facingField;
        copy.fadeField = fadeField;
        copy.bar = bar;
        return copy;
    }
}
