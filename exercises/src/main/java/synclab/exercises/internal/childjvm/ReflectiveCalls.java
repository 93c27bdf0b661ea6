package synclab.exercises.internal.childjvm;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import synclab.exercises.internal.pipe.CallsByName;
import synclab.exercises.internal.pipe.Compilation;
import synclab.exercises.internal.pipe.PlainValue;

/** Finds a student's class, constructor and methods by reflection, and calls them. */
final class ReflectiveCalls implements CallsByName {
    private interface Reflection {
        PlainValue run() throws ReflectiveOperationException;
    }

    private final List<Compilation.CompiledClass> program;
    private final Map<String, Method> methodsBySignature = new HashMap<>();
    private @Nullable Object object;

    ReflectiveCalls(List<Compilation.CompiledClass> program) {
        this.program = program;
    }

    @Override
    public void construct(String className, List<String> methods, String signature, List<PlainValue> arguments) {
        unwrapping(() -> {
            Class<?> type = answerClass(className, methods);
            methodsBySignature.putAll(methodsOf(type));
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (signatureOf(CONSTRUCTOR, constructor).equals(signature)) {
                    constructor.setAccessible(true);
                    object = constructor.newInstance(JavaValues.of(arguments, constructor.getGenericParameterTypes()));
                    return PlainValue.NOTHING;
                }
            }
            throw JavaValues.wrongShape(
                    type.getSimpleName() + " has no constructor " + signature.substring(CONSTRUCTOR.length()));
        });
    }

    @Override
    public PlainValue call(String signature, List<PlainValue> arguments) {
        Method method = methodsBySignature.get(signature);
        if (method == null) {
            throw JavaValues.wrongShape("your class has no method " + signature);
        }
        method.setAccessible(true);
        return unwrapping(() -> {
            Object result = method.invoke(object, JavaValues.of(arguments, method.getGenericParameterTypes()));
            return method.getReturnType() == void.class ? PlainValue.NOTHING : JavaValues.plain(result, 0);
        });
    }

    /** Of two classes that fit equally well, a subclass beats its parent. */
    private Class<?> answerClass(String className, List<String> methods) throws ClassNotFoundException {
        StudentLoader loader = new StudentLoader(program);
        Class<?> best = null;
        long bestFit = 0;
        for (Compilation.CompiledClass file : program) {
            Class<?> type = loader.loadClass(file.name());
            long fit = type.getSimpleName().equals(className)
                    ? Long.MAX_VALUE
                    : methods.stream().filter(methodsOf(type)::containsKey).count();
            boolean isBetter = fit > bestFit || (fit == bestFit && best != null && best.isAssignableFrom(type));
            if (isBetter && !Modifier.isAbstract(type.getModifiers())) {
                best = type;
                bestFit = fit;
            }
        }
        if (best == null) {
            throw JavaValues.wrongShape("no class is called " + className + ", or has its methods");
        }
        return best;
    }

    private static Map<String, Method> methodsOf(Class<?> type) {
        Map<String, Method> methods = new HashMap<>();
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                methods.putIfAbsent(signatureOf(method.getName(), method), method);
            }
        }
        for (Method inherited : type.getMethods()) {
            methods.putIfAbsent(signatureOf(inherited.getName(), inherited), inherited);
        }
        return methods;
    }

    private static String signatureOf(String name, Executable member) {
        return Stream.of(member.getParameterTypes()).map(Class::getSimpleName).collect(joining(", ", name + "(", ")"));
    }

    /** Throws what the student's code threw, and not reflection's wrapper around it. */
    private static PlainValue unwrapping(Reflection reflection) {
        try {
            return reflection.run();
        } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
            Throwable thrown = e.getCause() == null ? e : e.getCause();
            if (thrown instanceof OutOfMemoryError full) {
                throw full;
            }
            throw StudentLoader.explain(thrown);
        }
    }
}
