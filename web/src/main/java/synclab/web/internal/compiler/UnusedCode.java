package synclab.web.internal.compiler;

import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Empties classes that libraries can reach but that SyncLab never has them use, since they and their tables are a tenth of
 * the script. Each of their methods throws instead.
 */
public final class UnusedCode implements ClassHolderTransformer {
    private static final List<String> PREFIXES = List.of(
            // A message could format a date or a price.
            "java.text.SimpleDateFormat",
            "java.text.DateFormat",
            "java.util.Currency",
            "org.teavm.classlib.impl.tz.DateTimeZoneProvider",
            // JSON could hold fractions.
            "com.fasterxml.jackson.core.internal.shaded.fdp.",
            "com.fasterxml.jackson.core.io.schubfach.");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (PREFIXES.stream().noneMatch(type.getName()::startsWith)) {
            return;
        }
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            if (method.getName().equals("<clinit>")) {
                type.removeMethod(method);
            } else if (method.hasProgram()) {
                ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
                body.construct(UnsupportedOperationException.class, body.constant("left out of the browser edition"))
                        .raise();
            }
        }
    }
}
