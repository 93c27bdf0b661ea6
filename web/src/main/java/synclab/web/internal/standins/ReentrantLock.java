package synclab.web.internal.standins;

/** Stands in for {@link java.util.concurrent.locks.ReentrantLock}. A page has one thread, so a lock is always free. */
public final class ReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
