package synclab.net.codec;

import com.jcraft.jzlib.Deflater;
import com.jcraft.jzlib.DeflaterOutputStream;
import com.jcraft.jzlib.JZlib;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Raw deflate, one message at a time: any packet may be lost, so none may refer to an earlier one. */
public final class Deflate {
    private static final int LEVEL = 6;
    private static final int WINDOW_BITS = 12;
    private static final int MEMORY_LEVEL = 5;

    private Deflate() {}

    /** Uses JZlib, because the JDK's deflater is the system's zlib, whose output differs between machines. */
    public static byte[] pack(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out =
                new DeflaterOutputStream(packed, new Deflater(LEVEL, WINDOW_BITS, MEMORY_LEVEL, JZlib.W_NONE))) {
            out.write(bytes);
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory cannot fail", e);
        }
        return packed.toByteArray();
    }
}
