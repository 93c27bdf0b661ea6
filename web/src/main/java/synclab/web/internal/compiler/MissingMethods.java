package synclab.web.internal.compiler;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import synclab.web.internal.standins.MethodOf;
import synclab.web.internal.standins.Methods;
import synclab.web.internal.standins.RandomMethods;
import synclab.web.internal.standins.RangeMethods;

/** Gives each method that is marked {@link MethodOf} to the class that it is meant for. */
public final class MissingMethods implements ClassHolderTransformer {
    private final List<Method> methods = Stream.of(Methods.class, RandomMethods.class, RangeMethods.class)
            .flatMap(holder -> Stream.of(holder.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(MethodOf.class))
            .sorted(Comparator.comparing(Method::toString))
            .toList();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Method method : methods) {
            MethodOf owner = method.getAnnotation(MethodOf.class);
            if (type.getName().equals(owner.inside().isEmpty() ? owner.value().getName() : owner.inside())) {
                add(method, owner.isStatic(), type, context);
            }
        }
    }

    private static void add(Method source, boolean isStatic, ClassHolder type, ClassHolderTransformerContext context) {
        ValueType[] signature = Stream.concat(Stream.of(source.getParameterTypes()), Stream.of(source.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder added = new MethodHolder(new MethodDescriptor(
                source.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length)));
        added.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            added.getModifiers().add(ElementModifier.STATIC);
        }
        Optional.ofNullable(type.getMethod(added.getDescriptor())).ifPresent(type::removeMethod);
        type.addMethod(added);

        // Variable 0 is "this", even in a static method.
        ProgramEmitter body = ProgramEmitter.create(added, context.getHierarchy());
        ValueEmitter[] arguments = IntStream.range(0, source.getParameterCount())
                .mapToObj(index -> body.var(isStatic ? index + 1 : index, signature[index]))
                .toArray(ValueEmitter[]::new);
        ValueEmitter result = body.invoke(
                new MethodReference(source.getDeclaringClass().getName(), source.getName(), signature), arguments);
        if (source.getReturnType() == void.class) {
            body.exit();
        } else {
            result.returnValue();
        }
    }
}
