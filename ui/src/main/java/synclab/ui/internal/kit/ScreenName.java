package synclab.ui.internal.kit;

/** The screens that the window switches between. */
public enum ScreenName {
    STAGE,
    DETAILS,
    PLAY
}
