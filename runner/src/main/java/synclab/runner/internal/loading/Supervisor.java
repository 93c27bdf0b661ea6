package synclab.runner.internal.loading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;
import synclab.core.internal.engine.SourcePlaces;

/**
 * Stands between SyncLab and a user's game. It gives each call a {@link Budget}, and turns whatever goes wrong into a
 * {@link GameFault} that names the user's file and line. It is a proxy, so that it has just the optional interfaces that
 * the game has.
 */
public final class Supervisor implements InvocationHandler {
    private static final int LINES_SHOWN = 3;

    /** These return a list that SyncLab reads later. It might be a view that runs the game's code, so it is copied. */
    private static final Set<String> GIVE_LISTS = Set.of("things", "kinds", "scenery", "settings");

    private final Playable<?> game;
    private final GameCode code;

    private Supervisor(Playable<?> game, GameCode code) {
        this.game = game;
        this.code = code;
    }

    static Playable<?> over(Playable<?> game, GameCode code) {
        Stream<Class<?>> contracts = Stream.<Class<?>>concat(
                        Stream.of(Playable.class), Stream.of(Playable.class.getClasses()))
                .filter(contract -> contract.isInstance(game));
        return (Playable<?>) Proxy.newProxyInstance(
                Supervisor.class.getClassLoader(),
                Stream.concat(contracts, Stream.of(SourcePlaces.class)).toArray(Class<?>[]::new),
                new Supervisor(game, code));
    }

    /** The user's own object behind a supervised game. */
    public static Object behind(Playable<?> supervised) {
        return ((Supervisor) Proxy.getInvocationHandler(supervised)).game;
    }

    /** Whether this is one of the game's own classes, and not the JDK's, SyncLab's or a library's. */
    public static boolean isGameClass(Class<?> type) {
        return type.getClassLoader() instanceof GameLoader;
    }

    /** Runs anything that may reach the game's code. {@code what} names it in a fault, as in {@code act()}. */
    public static <T> T guard(GameCode code, String what, Callable<T> call) {
        try {
            return Budget.spend(call);
        } catch (GameFault explained) {
            throw explained;
        } catch (Exception | Error thrown) {
            throw explain(code, what, thrown);
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object @Nullable [] arguments) {
        String name = method.getName();
        if (method.getDeclaringClass() == SourcePlaces.class) {
            return code.placeOf((String) requireNonNull(arguments)[0]);
        }
        if (method.getDeclaringClass() == Object.class) {
            return switch (name) {
                case "equals" -> proxy == requireNonNull(arguments)[0];
                case "hashCode" -> System.identityHashCode(proxy);
                default -> code.name();
            };
        }
        Object result = guard(code, name + "()", () -> checked(name, method.invoke(game, arguments)));
        if (!name.equals("with")) {
            return result;
        }
        return result == game ? proxy : over((Playable<?>) result, code);
    }

    private Object checked(String method, @Nullable Object result) {
        if (result == null) {
            throw new GameFault("the game's " + method + "() returned null (" + code.placeOf(method) + ")");
        }
        // A flood is passed on as it is, since it is refused by its size alone.
        if (!GIVE_LISTS.contains(method) || ((List<?>) result).size() > Playable.MAX_THINGS) {
            return result;
        }
        List<?> copy = new ArrayList<>((List<?>) result);
        if (copy.contains(null)) {
            throw new GameFault(
                    "the game's " + method + "() returned a list that holds null (" + code.placeOf(method) + ")");
        }
        return copy;
    }

    private static GameFault explain(GameCode code, String what, Throwable caught) {
        Throwable thrown = caught;
        String culprit = what;
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (Stream.of(thrown.getStackTrace())
                .anyMatch(frame -> isOwn(frame) && frame.getMethodName().equals("<clinit>"))) {
            culprit = "static initialiser";
        }
        // A bridge method that the compiler added sits under the method of the same name, on the class's first line.
        Set<String> methods = new HashSet<>();
        String lines = Stream.of(thrown.getStackTrace())
                .filter(frame -> isOwn(frame) && frame.getLineNumber() > 0)
                .filter(frame -> methods.add(frame.getClassName() + "." + frame.getMethodName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .distinct()
                .limit(LINES_SHOWN)
                .collect(joining(", from "));
        String place = lines.isEmpty() ? code.placeOf(what.replace("()", "")) : lines;
        return new GameFault("the game's " + culprit + " " + FaultWords.describe(thrown) + " (" + place + ")", thrown);
    }

    private static boolean isOwn(StackTraceElement frame) {
        return GameLoader.NAME.equals(frame.getClassLoaderName());
    }
}
