package synclab.web.internal.standins;

import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;

/** Stands in for the network's class of this name, which uses the JDK's cryptography. */
public final class Hmac {
    private final HMac mac = new HMac(new SHA256Digest());

    public Hmac(byte[] key) {
        mac.init(new KeyParameter(key));
    }

    public byte[] of(byte[] first, byte[] second) {
        byte[] code = new byte[mac.getMacSize()];
        mac.update(first, 0, first.length);
        mac.update(second, 0, second.length);
        mac.doFinal(code, 0);
        return code;
    }

    public static boolean areEqual(byte[] one, byte[] other) {
        return org.bouncycastle.util.Arrays.constantTimeAreEqual(one, other);
    }
}
