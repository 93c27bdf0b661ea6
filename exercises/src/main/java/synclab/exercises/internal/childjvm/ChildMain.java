package synclab.exercises.internal.childjvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.Source;
import synclab.exercises.internal.pipe.CallsByName;
import synclab.exercises.internal.pipe.ChildServices;
import synclab.exercises.internal.pipe.Compilation;
import synclab.exercises.internal.pipe.PipeFrame;
import synclab.exercises.internal.pipe.ProxyMethods;
import synclab.exercises.internal.pipe.StudentFault;

/**
 * The main class of a child JVM. It makes objects and calls their methods as its parent asks, over its standard
 * streams.
 */
public final class ChildMain implements ChildServices {
    private record ServedObject(Class<?> api, Object object) {}

    private final DataInputStream in =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private final ReplyWriter replies = new ReplyWriter(ChildMain::halt);
    private final CapturedOutput output = new CapturedOutput();
    private final Map<Integer, ServedObject> objects = new HashMap<>();
    private final LabCompiler compiler = new LabCompiler();
    private List<Compilation.CompiledClass> program = List.of();

    /** Released when memory runs out, so that there is enough left to report the failure. */
    private final List<byte[]> reserve = new ArrayList<>(List.of(new byte[1 << 20]));

    private ChildMain() {}

    public static void main(String[] args) {
        ChildMain child = start();
        child.serve(ChildServices.class, child, child.output);
    }

    /** For the main class of a child with other services. Whatever is printed in that child is thrown away. */
    public static <T> void serveSilently(Class<T> api, T services) {
        start().serve(api, services, OutputStream.nullOutputStream());
    }

    private static ChildMain start() {
        Runtime.getRuntime().addShutdownHook(new Thread(ChildMain::endDescendants));
        // A parent that is killed cannot end a child that is stuck in a loop.
        ProcessHandle.current()
                .parent()
                .ifPresent(parent -> new Thread(() -> {
                            parent.onExit().join();
                            halt();
                        })
                        .start());
        ChildMain child = new ChildMain();
        Runtime.getRuntime().addShutdownHook(new Thread(child.replies::flush));
        new Thread(child.replies::flushRegularly).start();
        return child;
    }

    private <T> void serve(Class<T> api, T services, OutputStream printed) {
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(printed, true, UTF_8));
        System.setErr(System.out);
        objects.put(0, new ServedObject(api, services));
        send(new PipeFrame(PipeFrame.Kind.RETURN));
        serveUntilReturn();
    }

    @Override
    public Compilation compile(List<Source> sources) {
        return compiler.compile(sources);
    }

    @Override
    public void load(List<Compilation.CompiledClass> classes) {
        program = classes;
    }

    private PipeFrame serveUntilReturn() {
        while (true) {
            PipeFrame frame = receive();
            switch (frame.kind()) {
                case RETURN -> {
                    return frame;
                }
                case DROP -> objects.remove(frame.takeInt());
                case BUNDLE -> answerAll(frame.takeFrames());
                default -> send(answer(frame));
            }
        }
    }

    /** Stops at the first call that fails. */
    private void answerAll(List<PipeFrame> requests) {
        for (PipeFrame request : requests) {
            PipeFrame reply = answer(request);
            queue(reply);
            if (reply.kind() == PipeFrame.Kind.FAILED) {
                break;
            }
        }
        replies.flush();
    }

    private PipeFrame answer(PipeFrame request) {
        PipeFrame reply;
        try {
            reply = request.kind() == PipeFrame.Kind.NEW ? make(request) : call(request);
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            Throwable thrown = e instanceof InvocationTargetException || e instanceof ExceptionInInitializerError
                    ? e.getCause()
                    : e;
            if (thrown instanceof OutOfMemoryError) {
                reserve.clear();
            }
            reply = failed(StudentLoader.explain(thrown == null ? e : thrown));
        }
        return output.hasOverflowed() ? failed(CapturedOutput.overflow()) : reply;
    }

    private PipeFrame make(PipeFrame request) throws ReflectiveOperationException {
        int number = request.takeInt();
        Class<?> api = Class.forName(request.takeText());
        Class<?>[] types = new Class<?>[request.takeInt()];
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            types[index] = classNamed(request.takeText());
            boolean isCallback = (Boolean) request.take(boolean.class);
            arguments[index] =
                    isCallback ? callback(index, types[index]) : request.take(classNamed(request.takeText()));
        }
        objects.put(
                number,
                new ServedObject(
                        api,
                        api == CallsByName.class
                                ? new ReflectiveCalls(program)
                                : new StudentLoader(program)
                                        .constructorOf(api, types)
                                        .newInstance(arguments)));
        return new PipeFrame(PipeFrame.Kind.RETURN);
    }

    private static Class<?> classNamed(String name) throws ClassNotFoundException {
        return name.equals("int") ? int.class : Class.forName(name);
    }

    private PipeFrame call(PipeFrame request) throws ReflectiveOperationException {
        ServedObject target = requireNonNull(objects.get(request.takeInt()));
        Method method = ProxyMethods.of(target.api(), request.takeText());
        Object result = method.invoke(target.object(), request.takeAll(method.getGenericParameterTypes()));
        return new PipeFrame(PipeFrame.Kind.RETURN).put(method.getGenericReturnType(), result);
    }

    /**
     * Returns a proxy for a constructor argument that stays in the parent. Each call to it goes back through the pipe.
     */
    private Object callback(int index, Class<?> type) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) {
                return ProxyMethods.ofObject(proxy, method, arguments);
            }
            // A student's parallel stream may call from several threads.
            synchronized (this) {
                send(new PipeFrame(PipeFrame.Kind.CALL)
                        .putInt(index)
                        .putText(method.getName())
                        .putAll(method.getGenericParameterTypes(), arguments));
                return serveUntilReturn().take(method.getGenericReturnType());
            }
        });
    }

    private static PipeFrame failed(StudentFault fault) {
        return new PipeFrame(PipeFrame.Kind.FAILED)
                .put(Misbehaviour.Kind.class, fault.kind())
                .put(String.class, fault.getMessage());
    }

    private PipeFrame receive() {
        try {
            return PipeFrame.receive(in);
        } catch (IOException parentHasGone) {
            halt();
            throw new UncheckedIOException(parentHasGone);
        }
    }

    private void send(PipeFrame frame) {
        queuePrinted();
        replies.sendNow(frame);
    }

    private void queue(PipeFrame frame) {
        queuePrinted();
        replies.sendSoon(frame);
    }

    private void queuePrinted() {
        String printed = output.takeTail();
        if (!printed.isEmpty()) {
            replies.sendSoon(new PipeFrame(PipeFrame.Kind.PRINTED).putText(printed));
        }
    }

    private static void halt() {
        endDescendants();
        Runtime.getRuntime().halt(0);
    }

    private static void endDescendants() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
}
