package synclab.exercises.internal.childjvm;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.internal.pipe.Compilation;
import synclab.exercises.internal.pipe.StudentFault;

/**
 * Loads a student's classes, and shows them only the JDK and the API. Each object gets a loader of its own,
 * so two nodes share no static field, just as two machines would not.
 */
final class StudentLoader extends ClassLoader {
    static final String API_PACKAGE = "synclab.exercises.api";
    private static final String NAME = "student";
    private static final int FRAMES_SHOWN = 3;
    private static final int LONGEST_MESSAGE = 300;

    private final List<Compilation.CompiledClass> program;

    StudentLoader(List<Compilation.CompiledClass> program) {
        super(NAME, getPlatformClassLoader());
        this.program = program;
    }

    /** Describes an exception for the student, keeping only the stack frames that are in the student's own code. */
    static StudentFault explain(Throwable thrown) {
        if (thrown instanceof StudentFault known) {
            return known;
        }
        if (thrown instanceof OutOfMemoryError) {
            return new StudentFault(Misbehaviour.Kind.MEMORY, "your code ran out of memory");
        }
        String text = thrown.toString();
        String lines = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> NAME.equals(frame.getClassLoaderName()))
                .map(frame ->
                        "at " + frame.getMethodName() + " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .distinct()
                .limit(FRAMES_SHOWN)
                .collect(joining(", "));
        return new StudentFault(
                Misbehaviour.Kind.EXCEPTION,
                (text.substring(0, Math.min(text.length(), LONGEST_MESSAGE)) + " " + lines).strip());
    }

    Constructor<?> constructorOf(Class<?> api, Class<?>[] parameters) throws ClassNotFoundException {
        Constructor<?> chosen = null;
        for (Compilation.CompiledClass file : program) {
            Class<?> type = loadClass(file.name());
            if (api.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                    if (Arrays.equals(constructor.getParameterTypes(), parameters)
                            && (chosen == null || isLikelierAnswer(type, chosen.getDeclaringClass(), api))) {
                        chosen = constructor;
                    }
                }
            }
        }
        if (chosen != null) {
            chosen.setAccessible(true);
            return chosen;
        }
        throw new StudentFault(
                Misbehaviour.Kind.WRONG_SHAPE,
                "no class implements " + api.getSimpleName() + " and has a constructor "
                        + Arrays.stream(parameters).map(Class::getSimpleName).collect(joining(", ", "(", ")")));
    }

    /**
     * Chooses between two classes that both implement the lab's interface. The one with the starter's name wins, and
     * otherwise a subclass beats its parent.
     */
    private static boolean isLikelierAnswer(Class<?> type, Class<?> rival, Class<?> api) {
        String starterName = "My" + api.getSimpleName();
        return !rival.getSimpleName().equals(starterName)
                && (type.getSimpleName().equals(starterName) || rival.isAssignableFrom(type));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (Compilation.CompiledClass file : program) {
            if (file.name().equals(name)) {
                return defineClass(name, file.bytes(), 0, file.bytes().length);
            }
        }
        if (name.startsWith(API_PACKAGE + ".")) {
            return Class.forName(name);
        }
        throw new ClassNotFoundException(name);
    }
}
