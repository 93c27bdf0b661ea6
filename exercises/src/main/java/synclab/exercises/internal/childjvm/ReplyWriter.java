package synclab.exercises.internal.childjvm;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import synclab.exercises.internal.pipe.PipeFrame;

/** A child's frames to its parent, in order. The answers to calls that came together go back in bundles. */
final class ReplyWriter {
    private static final int BUNDLE_BYTES = 64 << 10;
    private static final long LONGEST_HOLD_MILLIS = 50;

    private final DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final Runnable onParentGone;

    private PipeFrame held = new PipeFrame(PipeFrame.Kind.BUNDLE);

    ReplyWriter(Runnable onParentGone) {
        this.onParentGone = onParentGone;
    }

    synchronized void sendNow(PipeFrame frame) {
        flush();
        write(frame);
    }

    synchronized void sendSoon(PipeFrame frame) {
        if (held.size() + frame.size() > BUNDLE_BYTES) {
            sendNow(frame);
        } else {
            held.putFrame(frame);
        }
    }

    synchronized void flush() {
        if (held.size() > 0) {
            write(held);
            held = new PipeFrame(PipeFrame.Kind.BUNDLE);
        }
    }

    /**
     * Flushes at intervals, on a thread of its own. If a call never returns, the parent needs the earlier answers to
     * tell which call is stuck.
     */
    void flushRegularly() {
        try {
            while (true) {
                Thread.sleep(LONGEST_HOLD_MILLIS);
                flush();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void write(PipeFrame frame) {
        try {
            frame.send(out);
            out.flush();
        } catch (IOException e) {
            onParentGone.run();
        }
    }
}
