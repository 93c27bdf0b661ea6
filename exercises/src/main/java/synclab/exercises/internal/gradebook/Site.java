package synclab.exercises.internal.gradebook;

/** The kinds of file that list a class. */
enum Site {
    CANVAS("a Canvas gradebook", "In Canvas, open Grades and choose Import."),
    MOODLE_GRADEBOOK(
            "a Moodle gradebook",
            "In Moodle, open Grades and choose Import. Map from the e-mail address or the ID number, and map each column of marks to its item."),
    MOODLE_WORKSHEET("a Moodle grading worksheet", "In the Moodle assignment, choose Upload grading worksheet."),
    NONE("a class list", "");

    private final String description;
    private final String howToImport;

    Site(String description, String howToImport) {
        this.description = description;
        this.howToImport = howToImport;
    }

    String description() {
        return description;
    }

    String howToImport() {
        return howToImport;
    }
}
