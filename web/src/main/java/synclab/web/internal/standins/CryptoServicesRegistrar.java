package synclab.web.internal.standins;

import org.bouncycastle.crypto.CryptoServiceProperties;

/** Stands in for Bouncy Castle's registry of forbidden algorithms, which needs Java's security manager. Nothing is forbidden. */
public final class CryptoServicesRegistrar {
    private CryptoServicesRegistrar() {}

    public static void checkConstraints(CryptoServiceProperties service) {}
}
