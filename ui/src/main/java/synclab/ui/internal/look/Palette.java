package synclab.ui.internal.look;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.picture.Ink;
import synclab.ui.Look;

/** The colours and fonts of everything drawn on a canvas. The style sheets have those of the controls. */
public final class Palette {
    private static final List<Color> LIGHT =
            Stream.of(Ink.values()).map(ink -> Color.web(ink.light)).toList();
    private static final List<Color> DARK =
            Stream.of(Ink.values()).map(ink -> Color.web(ink.dark)).toList();

    private Palette() {}

    /** Returns the colour in the current theme. The theme can change, so do not keep the result in a static field. */
    @SuppressWarnings("EnumOrdinal") // Both lists are made from the constants, in their order.
    public static Color of(Ink ink) {
        return (Styling.theme() == Look.Theme.DARK ? DARK : LIGHT).get(ink.ordinal());
    }

    public static Color player(int address) {
        return of(Ink.of(address));
    }

    public static Color engine(Engine engine) {
        return of(Ink.of(engine));
    }

    public static Font plain(double size) {
        return Font.font(size);
    }

    public static Font bold(double size) {
        return Font.font(null, FontWeight.BOLD, size);
    }
}
