package synclab.runner.batch;

/** Is told how far a long job has got, on the thread that started the job. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    void update(long done, long total);
}
