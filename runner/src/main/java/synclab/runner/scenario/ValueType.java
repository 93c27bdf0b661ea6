package synclab.runner.scenario;

/** How one kind of value is read from a file or a flag, and written back. */
interface ValueType<T> {
    /**
     * Reads a string, a number, a boolean or a list. A flag's value is always a string.
     *
     * @throws BadInput with the cause and the fix
     */
    T parse(Object raw);

    String toToml(T value);

    /** What is allowed, in English, for the reference page. */
    String allowed();

    static String tomlString(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
