package synclab.exercises.internal.course;

import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Materials;

/** The course file that an instructor starts from. */
public final class CourseTemplate {
    private static final int RANDOM_BYTES = 12;

    private CourseTemplate() {}

    /** A course of these labs, with a salt and a secret that no other course has. */
    public static String text(List<Lab> labs, ZoneId zone) {
        return Materials.text("course/course.toml")
                .replace("@SALT@", randomText())
                .replace("@SECRET@", randomText())
                .replace("@ZONE@", zone.getId())
                .replace("@LABS@\n", labs.stream().map(CourseTemplate::tableOf).collect(joining("\n")));
    }

    private static String tableOf(Lab lab) {
        return "# " + lab.title() + ". Its checks: "
                + lab.criteria().stream().map(Criterion::name).collect(joining(", ")) + "\n[[lab]]\nlab = "
                + lab.number() + "\npoints = " + lab.maxScore() + "\n";
    }

    private static String randomText() {
        byte[] bytes = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
