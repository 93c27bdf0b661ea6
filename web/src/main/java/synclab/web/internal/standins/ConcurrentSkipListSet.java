package synclab.web.internal.standins;

import java.util.TreeSet;

/** Stands in for {@link java.util.concurrent.ConcurrentSkipListSet}. A page has one thread. */
public final class ConcurrentSkipListSet<E> extends TreeSet<E> {}
