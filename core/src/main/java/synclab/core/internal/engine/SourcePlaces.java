package synclab.core.internal.engine;

/** A game that knows where its methods are in its author's files, so that a {@link GameFault} can point there. */
public interface SourcePlaces {
    /** Such as {@code Pong.java:40}. */
    String placeOf(String method);
}
