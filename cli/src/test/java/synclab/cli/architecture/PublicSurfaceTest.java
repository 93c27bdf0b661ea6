package synclab.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.core.internal.EventType;
import synclab.runner.internal.units.Unit;

/**
 * Whatever is public must keep working in later releases, so none of it comes or goes by accident. Types under an
 * {@code internal} package are promised to nobody.
 */
class PublicSurfaceTest {
    private static final Path PINNED = Path.of("src/test/resources/public-surface.txt");
    private static final Path FOUND = Path.of("target/public-surface.txt");

    /** What the compiler gives every record or enum. */
    private static final List<String> IMPLIED = List.of("equals", "hashCode", "toString", "values", "valueOf");

    /** Stands for a class of the product. */
    public static final class Sample implements Runnable {
        public static final int SIZE = 1;

        Sample() {}

        public static List<String> names(int count) {
            return List.of(new Sample().hidden(), String.valueOf(count));
        }

        @Override
        public void run() {}

        String hidden() {
            return "";
        }
    }

    /** Names an internal type as a parent, in a field, in a constructor and inside a method's generic result. */
    public abstract static class Leaky implements EventType.Listener {
        public Unit unit = Unit.COUNT;

        protected Leaky(Unit unit) {}

        public abstract List<Unit> units();

        abstract Unit hidden();
    }

    @Test
    void thePublicSurfaceIsThePinnedOne() throws IOException {
        List<String> found =
                released().flatMap(PublicSurfaceTest::linesOf).sorted().toList();
        Files.writeString(FOUND, String.join("\n", found) + "\n");
        List<String> pinned = Files.readAllLines(PINNED);

        assertThat(pinned.stream().filter(line -> !found.contains(line)))
                .as("removed or changed, which breaks programs that use them")
                .isEmpty();
        assertThat(found.stream().filter(line -> !pinned.contains(line)))
                .as("newly public; if they have to be, copy cli/%s to cli/%s", FOUND, PINNED)
                .isEmpty();
    }

    @Test
    void noReleasedSignatureNamesAnInternalType() {
        assertThat(released().flatMap(PublicSurfaceTest::internalTypesNamedBy)).isEmpty();
    }

    @Test
    void anInternalTypeIsFoundWhereverASignatureNamesIt() {
        assertThat(internalTypesNamedBy(Leaky.class))
                .hasSize(4)
                .anyMatch(line -> line.contains("Leaky.units"))
                .noneMatch(line -> line.contains("hidden"));
    }

    @Test
    void aClassIsListedWithItsPublicMembersAlone() {
        String name = "cli.architecture.PublicSurfaceTest$Sample";

        assertThat(linesOf(Sample.class))
                .containsExactlyInAnyOrder(
                        name,
                        name + " is Runnable",
                        name + " SIZE: static int",
                        name + " names(int): static List<String>",
                        name + " run(): void");
        assertThat(isReachable(Sample.class))
                .as("inside a class that is not public")
                .isFalse();
    }

    private static Stream<Class<?>> released() {
        return Product.CLASSES.stream()
                .<Class<?>>map(JavaClass::reflect)
                .filter(PublicSurfaceTest::isReachable)
                .filter(type -> !(type.getPackageName() + ".").contains(".internal."));
    }

    private static Stream<String> internalTypesNamedBy(Class<?> type) {
        Stream<String> parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(parent -> type.getName() + " is " + parent.getTypeName());
        Stream<String> members = membersOf(type)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString());
        return Stream.concat(parents, members).filter(signature -> signature.contains(".internal."));
    }

    private static Stream<Member> membersOf(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> !member.isSynthetic());
    }

    private static boolean isReachable(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isReachable(type.getEnclosingClass()));
    }

    private static Stream<String> linesOf(Class<?> type) {
        String name = type.getName().substring("synclab.".length());
        Stream<String> members = membersOf(type)
                .filter(member -> Modifier.isPublic(member.getModifiers()))
                .filter(member -> !IMPLIED.contains(member.getName()))
                .map(PublicSurfaceTest::describe);
        Stream<String> parents = Stream.of(type.getGenericInterfaces()).map(parent -> "is " + shortName(parent));
        return Stream.concat(Stream.of(name), Stream.concat(parents, members).map(line -> name + " " + line));
    }

    private static String describe(Member member) {
        String kind = Modifier.toString(member.getModifiers() & (Modifier.STATIC | Modifier.ABSTRACT));
        String colon = kind.isEmpty() ? ": " : ": " + kind + " ";
        if (member instanceof Field field) {
            return field.getName() + colon + shortName(field.getGenericType());
        } else if (member instanceof Method method) {
            return method.getName()
                    + parameters(method.getGenericParameterTypes())
                    + colon
                    + shortName(method.getGenericReturnType());
        }
        return "new" + parameters(((Constructor<?>) member).getGenericParameterTypes());
    }

    private static String parameters(Type[] types) {
        return Stream.of(types).map(PublicSurfaceTest::shortName).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String shortName(Type type) {
        return type.getTypeName().replaceAll("\\b([a-z]+\\.)+", "");
    }
}
