package synclab.statesync.internal;

/** What a client runs ahead of the server. */
public enum PredictionScope {
    /** Its own player, among others who stand where they were last seen. */
    SELF,
    /** Everything, with the others' last known inputs. */
    WORLD
}
