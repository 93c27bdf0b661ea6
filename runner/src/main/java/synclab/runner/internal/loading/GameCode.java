package synclab.runner.internal.loading;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import synclab.core.game.Fixed;
import synclab.core.game.Playable;
import synclab.core.internal.engine.GameFault;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.scenario.BadInput;

/** A game's class files, from which any number of separate copies of the game can be made. */
public final class GameCode {
    private final String name;
    private final String mainClass;
    private final Function<String, Optional<byte[]>> source;
    private final ClassLoader libraries;

    /** The object that each copy is modelled on, if the game was given as one. */
    private final @Nullable Playable<?> original;

    private boolean plain;
    private Set<String> classNames = Set.of();

    private final Map<String, Optional<byte[]>> classFiles = new ConcurrentHashMap<>();

    private GameCode(
            String name,
            String mainClass,
            Function<String, Optional<byte[]>> source,
            ClassLoader libraries,
            @Nullable Playable<?> original) {
        this.name = name;
        this.mainClass = mainClass;
        this.source = source;
        this.libraries = libraries;
        this.original = original;
    }

    /** The one game among these classes. Throws {@link BadInput} if there is none, or more than one. */
    static GameCode among(Map<String, byte[]> classes, Place folder) {
        Function<String, Optional<byte[]>> source = name -> Optional.ofNullable(classes.get(name));
        ClassLoader libraries = GameCode.class.getClassLoader();
        ClassLoader loader = new GameLoader(new GameCode("", "", source, libraries, null), libraries, same -> same);
        List<Class<?>> games = new ArrayList<>();
        for (String name : new TreeSet<>(classes.keySet())) {
            try {
                Class<?> type = loader.loadClass(name);
                if (Playable.class.isAssignableFrom(type)
                        && !Modifier.isAbstract(type.getModifiers())
                        && !type.isAnonymousClass()) {
                    games.add(type);
                }
            } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
                throw ErrorCode.GAME_CANNOT_LOAD.errorAt(folder, name + ": " + e);
            }
        }
        if (games.isEmpty()) {
            throw ErrorCode.NO_PLAYABLE.errorAt(folder);
        }
        List<String> makeable = games.stream()
                .filter(GameCode::needsNoArguments)
                .map(Class::getName)
                .toList();
        if (makeable.isEmpty()) {
            throw ErrorCode.PLAYABLE_NEEDS_ARGUMENTS.errorAt(
                    folder, games.get(0).getSimpleName());
        }
        if (makeable.size() > 1) {
            throw ErrorCode.SEVERAL_PLAYABLES.errorAt(folder, String.join(", ", makeable));
        }
        GameCode code = new GameCode(nameOf(makeable.get(0)), makeable.get(0), source, libraries, null);
        code.plain = PlainCode.holdsFor(classes);
        code.classNames = Set.copyOf(classes.keySet());
        return code;
    }

    /** The code behind a game that is already running in this JVM. */
    public static GameCode of(Playable<?> game) {
        Class<?> type = game.getClass();
        GameCode code = new GameCode(
                nameOf(type.getName()), type.getName(), name -> ownClassFile(type, name), type.getClassLoader(), game);
        if (code.classFile(type.getName()).isEmpty()) {
            throw new BadInput(
                    type.getName() + " has no class file to read. Give a game of an ordinary, compiled class.");
        }
        return code;
    }

    /** The game's own classes are those in its jar, or in any folder of classes. SyncLab's and libraries' are not. */
    private static Optional<byte[]> ownClassFile(Class<?> game, String name) {
        boolean besideGame = name.replaceFirst("\\.?[^.]*$", "").equals(game.getPackageName());
        URL file = game.getResource(resourceOf(name));
        URL gameFile = game.getResource(resourceOf(game.getName()));
        if (file == null || gameFile == null || (name.startsWith("synclab.") && !besideGame)) {
            return Optional.empty();
        }
        if (!file.getProtocol().equals("file") && !jarOf(file).equals(jarOf(gameFile))) {
            return Optional.empty();
        }
        try (InputStream in = file.openStream()) {
            return Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String resourceOf(String className) {
        return "/" + className.replace('.', '/') + ".class";
    }

    private static String jarOf(URL file) {
        return file.toString().replaceFirst("!/[^!]*$", "");
    }

    private static boolean needsNoArguments(Class<?> type) {
        return Stream.of(type.getDeclaredConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    /** The binary name of the class that implements {@link Playable}. */
    public String mainClass() {
        return mainClass;
    }

    /** What scenarios and replays call the game: its class's name in lower case, but never a built-in game's name. */
    public String name() {
        return name;
    }

    /** Whether it was compiled here, and is known to be {@link PlainCode}. */
    public boolean isPlain() {
        return plain;
    }

    /** This code under a built-in game's own name. */
    public GameCode named(String builtInName) {
        return new GameCode(builtInName, mainClass, source, libraries, original);
    }

    /** The name of the game that this class implements. */
    public static String nameOf(String className) {
        String name = className.replaceFirst(".*[.$]", "").toLowerCase(Locale.ROOT);
        if (!name.matches("[a-z][a-z0-9_]{0,36}")) {
            return "my-game";
        }
        return GameChoice.builtInNames().contains(name) ? "my-" + name : name;
    }

    /** One of the game's own classes as it was compiled, by its binary name. Empty for any other class. */
    public Optional<byte[]> classFile(String className) {
        return classFiles.computeIfAbsent(className, source);
    }

    /** The classes that were compiled from a folder, by binary name, each rewritten to keep to its {@link Budget}. */
    public SortedMap<String, byte[]> budgetedClasses() {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        classNames.forEach(className -> classes.put(
                className, BudgetInserter.rewrite(classFile(className).orElseThrow(), same -> same)));
        return classes;
    }

    /** A fresh copy of the game, which has answered every question that needs no input. Throws {@link BadInput}. */
    public GameChoice load() {
        return load(same -> same);
    }

    /** As {@link #load()}, with each of the game's classes changed as it is loaded. */
    public GameChoice load(UnaryOperator<ClassVisitor> rewriter) {
        try {
            Playable<?> game = copy(rewriter);
            tryOut(withDefaults(game));
            return GameChoice.of(name(), game);
        } catch (GameFault fault) {
            throw ErrorCode.GAME_CANNOT_LOAD.error(String.valueOf(fault.getMessage()));
        }
    }

    /** The game as a scenario with no {@code [game_settings]} plays it. */
    public static <S> Playable<S> withDefaults(Playable<S> game) {
        Map<String, Integer> defaults = new TreeMap<>();
        game.settings().forEach(setting -> defaults.put(setting.name(), setting.defaultValue()));
        return game.with(defaults);
    }

    private static void tryOut(Playable<?> game) {
        PlayableAdapter<?> adapter = new PlayableAdapter<>(game, 0);
        if (game.width() < 1 || game.height() < 1) {
            throw new GameFault("the field is " + game.width() + " by " + game.height()
                    + " cells. Make width() and height() at least 1.");
        }
        if (game.minPlayers() > game.maxPlayers() || game.maxPlayers() < 1) {
            throw new GameFault("the game takes from " + game.minPlayers() + " to " + game.maxPlayers()
                    + " players. Correct minPlayers() or maxPlayers().");
        }
        adapter.scenery();
        adapter.start(Fixed.clamp(2, game.minPlayers(), game.maxPlayers()), 1);
    }

    /**
     * A fresh copy of the game, under a {@link Supervisor}. Throws {@link GameFault}.
     *
     * @param rewriter changes each of the game's classes as it is loaded
     */
    public Playable<?> copy(UnaryOperator<ClassVisitor> rewriter) {
        GameLoader loader = new GameLoader(this, libraries, rewriter);
        Object game = Supervisor.guard(this, "constructor", () -> {
            Class<?> type = loader.loadClass(mainClass);
            if (original != null && !(needsNoArguments(type) && type.getDeclaredConstructors().length == 1)) {
                return new ObjectCopier(loader).copy(original);
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        });
        return Supervisor.over((Playable<?>) requireNonNull(game), this);
    }

    /** Where a method of the game's class begins, such as {@code Pong.java:40}, or else the class's file. */
    public String placeOf(String method) {
        FirstLine finder = new FirstLine(method);
        classFile(mainClass).ifPresent(file -> new ClassReader(file).accept(finder, 0));
        return finder.line == 0 ? finder.file : finder.file + ":" + finder.line;
    }

    /** Such as {@code act() in Pong.java}, for a fault that lies in no known line of a method. */
    public String wholeMethod(String method) {
        return method + "() in " + placeOf("");
    }

    private final class FirstLine extends ClassVisitor {
        private final String method;
        private String file = mainClass;
        private int line;

        FirstLine(String method) {
            super(Opcodes.ASM9);
            this.method = method;
        }

        @Override
        public void visitSource(@Nullable String sourceFile, @Nullable String debug) {
            file = sourceFile == null ? file : sourceFile;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            if (!name.equals(method) || (access & Opcodes.ACC_BRIDGE) != 0) {
                return null;
            }
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitLineNumber(int number, Label start) {
                    line = line == 0 ? number : line;
                }
            };
        }
    }
}
