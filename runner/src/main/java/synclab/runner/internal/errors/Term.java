package synclab.runner.internal.errors;

/** An argument of an error that is to be translated, such as a unit or a verb, and whose English is given elsewhere. */
public record Term(String english) {
    /** The key of its translation. */
    public String key() {
        return "term." + english.replace(' ', '_');
    }
}
