package synclab.exercises.quiz;

/**
 * A quiz question on one lab, with its answer.
 *
 * @param answer what the engine did
 * @param working how to get there by hand
 */
public record Question(int lab, String text, long answer, String working) {}
