package synclab.stage.internal.picture;

import java.util.ArrayList;
import java.util.List;

/** Collects the shapes of one {@link Panel}. */
public final class Pen {
    private static final double ARROW_HEAD = 8;

    private final String name;
    private final Area area;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Panel.KeyLink> links = new ArrayList<>();

    public Pen(String name, Area area) {
        this.name = name;
        this.area = area;
    }

    public double width() {
        return area.width();
    }

    public double height() {
        return area.height();
    }

    public void box(Area box, double cornerRadius, Brush brush) {
        shapes.add(new Shape.Box(box, cornerRadius, brush));
    }

    public void disc(Spot centre, double radius, Brush brush) {
        shapes.add(new Shape.Disc(centre, radius, brush));
    }

    public void outline(List<Spot> spots, Brush brush) {
        shapes.add(new Shape.Outline(spots, brush));
    }

    public void line(Spot from, Spot to, Brush brush) {
        outline(List.of(from, to), brush);
    }

    /** A line with a head at its end. Between two equal spots there is none. */
    public void arrow(Spot from, Spot to, Brush brush) {
        double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
        if (length == 0) {
            return;
        }
        Spot neck = to.toward(from, ARROW_HEAD / length);
        double across = (to.y() - neck.y()) * 0.6;
        double down = (neck.x() - to.x()) * 0.6;
        if (length > ARROW_HEAD) {
            line(from, neck, brush);
        }
        outline(
                List.of(to, neck.plus(across, down), neck.plus(-across, -down)),
                Brush.fill(brush.ink()).faded(brush.opacity()));
    }

    public void cross(Spot centre, double reach, Brush brush) {
        line(centre.plus(-reach, -reach), centre.plus(reach, reach), brush);
        line(centre.plus(-reach, reach), centre.plus(reach, -reach), brush);
    }

    /** Writes in an area, which only limits the text's width. */
    public void write(String text, Area within, Shape.Align align, Lettering lettering) {
        double x = switch (align) {
            case LEFT -> within.x();
            case CENTRE -> within.centre().x();
            case RIGHT -> within.right();
        };
        shapes.add(new Shape.Caption(text, new Spot(x, within.centre().y()), align, within.width(), lettering));
    }

    /** Writes lines that share an area's height equally. */
    public void write(List<String> lines, Area within, Shape.Align align, Lettering lettering) {
        double height = within.height() / lines.size();
        for (int index = 0; index < lines.size(); index++) {
            write(
                    lines.get(index),
                    new Area(within.x(), within.y() + index * height, within.width(), height),
                    align,
                    lettering);
        }
    }

    /** Writes on a coloured tag, moved if need be to lie inside the panel. */
    public void tag(String text, Spot centre, double size, Ink ink) {
        Lettering lettering = Lettering.bold(size, Ink.PAPER);
        double width = Math.min(width() - 4, lettering.widthOf(text) + size);
        double height = Math.round(size * 1.7);
        Spot inside = new Spot(
                Math.max(width / 2 + 2, Math.min(centre.x(), width() - width / 2 - 2)),
                Math.max(height / 2 + 2, Math.min(centre.y(), height() - height / 2 - 2)));
        Area tag = Area.around(inside, width, height);
        box(tag, 5, Brush.fill(ink));
        write(text, tag, Shape.Align.CENTRE, lettering);
    }

    public void link(Area clickable, int player, int number) {
        links.add(new Panel.KeyLink(clickable, player, number));
    }

    public Panel panel() {
        return new Panel(name, area, shapes, links);
    }
}
