package synclab.runner.internal.loading;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassVisitor;

/** Holds one copy of a game's classes. Two copies share no static field, just as two machines would not. */
final class GameLoader extends ClassLoader {
    /** Marks the game's own frames in a stack trace. */
    static final String NAME = "synclab-game";

    private final GameCode code;
    private final UnaryOperator<ClassVisitor> rewriter;

    GameLoader(GameCode code, ClassLoader parent, UnaryOperator<ClassVisitor> rewriter) {
        super(NAME, parent);
        this.code = code;
        this.rewriter = rewriter;
    }

    /** The game's classes come first, because the parent has them too if the game was given as an object. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            Optional<byte[]> file = code.classFile(name);
            if (file.isEmpty()) {
                return super.loadClass(name, resolve);
            }
            byte[] rewritten = BudgetInserter.rewrite(file.get(), rewriter);
            return defineClass(name, rewritten, 0, rewritten.length);
        }
    }
}
