package synclab.ui.internal.look;

import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import synclab.core.Node;
import synclab.runner.scenario.Engine;
import synclab.ui.Look;

/**
 * The colours and fonts of everything drawn on a canvas. The style sheets have those of the controls. Words on any of
 * the strong colours are written in {@link #PAPER}.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Color is immutable.
public enum Palette {
    PAPER("#ffffff", "#0d1117"),
    BOARD("#f6f8fa", "#161b22"),
    GRID_LINE("#e4e8ed", "#2a313a"),
    BORDER("#d0d7de", "#444c56"),
    MUTED("#57606a", "#9aa4af"),
    INK("#24292f", "#e6edf3"),
    SHADE("#24292f29", "#00000099"),
    LOCKSTEP("#0b6b74", "#45c4cf"),
    ROLLBACK("#a8326e", "#f583b9"),
    STATESYNC("#7445c9", "#b79bff"),
    GOOD("#1a7f37", "#56d364"),
    STALL("#e09b00", "#d29922"),
    STALL_INK("#6e4c00", "#e3b341"),
    BAD("#cf222e", "#ff7b72"),
    UNIT("#7d8894", "#8b949e"),
    COIN("#d4a72c", "#e3b341"),
    PLAYER_1("#0969da", "#58a6ff"),
    PLAYER_2("#c25700", "#ffa657"),
    PLAYER_3("#1a7f5a", "#4ac99b"),
    PLAYER_4("#b83f8a", "#f58fcb"),
    PLAYER_5("#6b5b1e", "#cdb95f"),
    PLAYER_6("#4a4fb5", "#9ea4ff");

    private static final List<Palette> PLAYERS = List.of(PLAYER_1, PLAYER_2, PLAYER_3, PLAYER_4, PLAYER_5, PLAYER_6);

    private final Color light;
    private final Color dark;

    Palette(String light, String dark) {
        this.light = Color.web(light);
        this.dark = Color.web(dark);
    }

    /** Returns the colour in the current theme. The theme can change, so do not keep the result in a static field. */
    public Color color() {
        return Styling.theme() == Look.Theme.DARK ? dark : light;
    }

    /** Returns a player's colour. There are only six, so draw the player's number too. */
    public static Color player(int address) {
        return (address <= Node.SERVER ? INK : PLAYERS.get((address - 1) % PLAYERS.size())).color();
    }

    public static Color engine(Engine engine) {
        return switch (engine) {
            case LOCKSTEP -> LOCKSTEP.color();
            case ROLLBACK -> ROLLBACK.color();
            default -> STATESYNC.color();
        };
    }

    public static Font plain(double size) {
        return Font.font(size);
    }

    public static Font bold(double size) {
        return Font.font(null, FontWeight.BOLD, size);
    }
}
