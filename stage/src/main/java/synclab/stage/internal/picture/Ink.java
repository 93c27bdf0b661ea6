package synclab.stage.internal.picture;

import java.util.List;
import synclab.core.Node;
import synclab.runner.scenario.Engine;

/** The colours of everything that is drawn. Words on any of the strong colours are written in {@link #PAPER}. */
public enum Ink {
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

    private static final List<Ink> PLAYERS = List.of(PLAYER_1, PLAYER_2, PLAYER_3, PLAYER_4, PLAYER_5, PLAYER_6);

    /** The colour in the light theme, as CSS writes it. */
    public final String light;

    /** The same in the dark theme. */
    public final String dark;

    Ink(String light, String dark) {
        this.light = light;
        this.dark = dark;
    }

    /** A machine's colour. There are only six for players, so draw the player's number too. */
    public static Ink of(int address) {
        return address <= Node.SERVER ? INK : PLAYERS.get((address - 1) % PLAYERS.size());
    }

    public static Ink of(Engine engine) {
        return switch (engine) {
            case LOCKSTEP -> LOCKSTEP;
            case ROLLBACK -> ROLLBACK;
            default -> STATESYNC;
        };
    }
}
