package synclab.runner.internal.gamecheck.code;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An instruction in a game that may keep machines from agreeing.
 *
 * @param what the method or field that it uses, such as {@code Math.random} or {@code Pong.counter}
 * @param place such as {@code Pong.java:40}
 */
public record Suspect(Sort sort, String what, String place) {
    /** What is suspicious about it. */
    public enum Sort {
        CLOCK,
        RANDOM,
        IDENTITY_HASH,
        HASH_ORDER,
        STATIC_WRITE,
        GAME_FIELD_WRITE,
        FLOATING_POINT
    }

    private static final Pattern READS_CLOCK = Pattern.compile(String.join(
            "|",
            "java/lang/System\\.(currentTimeMillis|nanoTime)\\(.*",
            "java/time/\\w+\\.(now|system\\w*)\\(.*",
            "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V",
            "java/util/Calendar\\.getInstance\\(.*"));

    private static final Pattern UNSEEDED = Pattern.compile(String.join(
            "|",
            "java/lang/(Strict)?Math\\.random\\(.*",
            "java/util/(Splittable)?Random\\.<init>\\(\\)V",
            "java/security/SecureRandom\\.(<init>|getInstance\\w*)\\(.*",
            "java/util/concurrent/ThreadLocalRandom\\.current\\(.*",
            "java/util/random/RandomGenerator\\.(getDefault|of)\\(.*",
            "java/util/UUID\\.randomUUID\\(.*",
            "java/util/Collections\\.shuffle\\(Ljava/util/List;\\)V"));

    /** The suspect that a call is, whatever its arguments are. */
    static Optional<Suspect> ofCall(String owner, String name, String descriptor, String place) {
        String call = owner + "." + name + descriptor;
        String what = name.equals("<init>") ? "new " + simpleName(owner) + "()" : simpleName(owner) + "." + name + "()";
        if (READS_CLOCK.matcher(call).matches()) {
            return Optional.of(new Suspect(Sort.CLOCK, what, place));
        }
        if (UNSEEDED.matcher(call).matches()) {
            return Optional.of(new Suspect(Sort.RANDOM, what, place));
        }
        return call.startsWith("java/lang/System.identityHashCode(")
                ? Optional.of(new Suspect(Sort.IDENTITY_HASH, what, place))
                : Optional.empty();
    }

    /** A class's name without its package or the classes around it. */
    static String simpleName(String className) {
        return className.substring(
                Math.max(className.replace('/', '.').lastIndexOf('.'), className.lastIndexOf('$')) + 1);
    }
}
