package synclab.exercises.internal.referee;

import java.util.function.BiFunction;
import synclab.exercises.child.StudentJvm;

/** Makes objects of the student's class. */
public interface StudentClass {
    /** {@code referee} wraps the new object in the lab's referee, which stops at the first wrong answer. */
    <T> T make(Class<T> api, BiFunction<T, SuspectedMistakes, T> referee, Object... constructorArguments);

    static StudentClass refereed(StudentJvm jvm, SuspectedMistakes suspects) {
        return new StudentClass() {
            @Override
            public <T> T make(
                    Class<T> api, BiFunction<T, SuspectedMistakes, T> referee, Object... constructorArguments) {
                return referee.apply(jvm.make(api, constructorArguments), suspects);
            }
        };
    }

    /** With no referee, a game goes on through wrong answers, and shows what they do. */
    static StudentClass unrefereed(StudentJvm jvm) {
        return new StudentClass() {
            @Override
            public <T> T make(
                    Class<T> api, BiFunction<T, SuspectedMistakes, T> referee, Object... constructorArguments) {
                return jvm.make(api, constructorArguments);
            }
        };
    }
}
