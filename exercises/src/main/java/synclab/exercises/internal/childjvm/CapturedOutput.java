package synclab.exercises.internal.childjvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.pipe.StudentFault;

/** A child's {@code System.out} and {@code System.err}. It keeps what one call prints, up to a limit. */
public final class CapturedOutput extends OutputStream {
    static final int TAIL = 2000;
    private static final int LIMIT = 256 << 10;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    static StudentFault overflow() {
        return new StudentFault(
                Misbehaviour.Kind.OUTPUT, "your code printed over " + (LIMIT >> 10) + " KB in one call");
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (hasOverflowed()) {
            throw overflow();
        }
        printed.write(bytes, offset, Math.min(length, LIMIT + 1));
    }

    boolean hasOverflowed() {
        return printed.size() > LIMIT;
    }

    String takeTail() {
        String text = printed.toString(UTF_8);
        printed.reset();
        return tailOf(text);
    }

    public static String tailOf(String text) {
        return text.substring(Math.max(0, text.length() - TAIL));
    }
}
