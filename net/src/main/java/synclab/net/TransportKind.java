package synclab.net;

/** The transports that a game can run over. */
public enum TransportKind {
    UDP,
    TCP,
    KCP
}
