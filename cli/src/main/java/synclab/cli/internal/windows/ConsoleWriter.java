package synclab.cli.internal.windows;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.win32.StdCallLibrary;
import java.io.IOException;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or standard error on Windows. A console reads bytes in its own code page, such as 936 or 437, so it
 * is given characters instead, which it shows on any code page. A file or a pipe gets the usual bytes.
 *
 * <p>Switching the console to UTF-8 with {@code chcp} is no substitute: on a Chinese system that clears the screen,
 * and after Ctrl+C nothing would switch it back.
 */
public final class ConsoleWriter extends Writer {
    private static final int STD_OUTPUT_HANDLE = -11;
    private static final int STD_ERROR_HANDLE = -12;

    interface Kernel32 extends StdCallLibrary {
        Pointer GetStdHandle(int stream);

        boolean GetConsoleMode(Pointer handle, IntByReference mode);

        boolean WriteConsoleW(Pointer handle, char[] text, int length, IntByReference written, @Nullable Pointer none);
    }

    private record Console(Kernel32 windows, Pointer handle) {}

    private final int stream;
    private final Writer bytes;
    private boolean hasLookedForConsole;
    private @Nullable Console console;

    private ConsoleWriter(int stream, Writer bytes) {
        this.stream = stream;
        this.bytes = bytes;
    }

    /** {@code bytes} writes to standard output. */
    public static Writer forOutput(Writer bytes) {
        return new ConsoleWriter(STD_OUTPUT_HANDLE, bytes);
    }

    /** {@code bytes} writes to standard error. */
    public static Writer forErrors(Writer bytes) {
        return new ConsoleWriter(STD_ERROR_HANDLE, bytes);
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        // ASCII is the same in every code page, so most commands never pay for loading the native library.
        Console target = CharBuffer.wrap(text, offset, length).chars().allMatch(c -> c < 128) ? null : console();
        if (target == null) {
            bytes.write(text, offset, length);
            return;
        }
        bytes.flush();
        IntByReference written = new IntByReference();
        for (int from = offset; from < offset + length; from += written.getValue()) {
            char[] rest = Arrays.copyOfRange(text, from, offset + length);
            if (!target.windows().WriteConsoleW(target.handle(), rest, rest.length, written, null)) {
                throw new IOException("the console gave error " + Native.getLastError());
            }
        }
    }

    @Override
    public void flush() throws IOException {
        bytes.flush();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    /** Null if the stream goes to a file or a pipe. */
    private @Nullable Console console() {
        if (!hasLookedForConsole) {
            hasLookedForConsole = true;
            try {
                Kernel32 windows = Native.load("kernel32", Kernel32.class);
                Pointer handle = windows.GetStdHandle(stream);
                console = windows.GetConsoleMode(handle, new IntByReference()) ? new Console(windows, handle) : null;
            } catch (LinkageError forbidden) {
                // Some machines forbid a library in the temporary folder. The command must still finish.
            }
        }
        return console;
    }
}
