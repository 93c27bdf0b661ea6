package synclab.web.internal.compiler;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import synclab.web.internal.standins.Methods;

/** Names the classes that one of the stand-ins takes the place of. TeaVM finds this class as a service. */
public final class MissingClasses extends SimpleSubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "java.text.Normalizer",
            "java.text.Normalizer$Form",
            "java.util.HexFormat",
            "java.util.StringJoiner",
            "java.util.concurrent.ConcurrentSkipListSet",
            "java.util.concurrent.atomic.AtomicReferenceArray",
            "java.util.concurrent.locks.ReentrantLock",
            "org.bouncycastle.crypto.CryptoServicesRegistrar",
            "synclab.net.internal.packet.Hmac");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(name::equals)
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), Methods.class.getPackageName());
        }
    }
}
