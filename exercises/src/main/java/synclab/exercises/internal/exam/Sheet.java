package synclab.exercises.internal.exam;

import java.util.List;
import synclab.exercises.quiz.Question;

/** One student's questions, with their answers. */
public record Sheet(Examinee examinee, List<Question> questions) {}
