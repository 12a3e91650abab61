package horizon.bridge;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * One oracle, loaded once per class loader. It works on a thread of its own, so that Python can
 * answer the same batch meanwhile. One batch is in hand at a time.
 */
public final class Side {
    /** A batch's lines, in a direct buffer that the next batch overwrites, and their SHA-256. */
    public record Answer(ByteBuffer text, String sha256) {}

    private final ClassLoader loader = Side.class.getClassLoader();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(this::daemon);
    private final Map<String, Operation> operations = new HashMap<>();
    private final Out out = new Out();
    private ByteBuffer input = ByteBuffer.allocateDirect(0);
    private ByteBuffer output = ByteBuffer.allocateDirect(0);

    public Side() {
        operations.put("bridge/handshake", (in, out) ->
            out.line("handshake").integer(in.int32()).real(in.real()).real(in.real()).real(in.real()));
    }

    private Thread daemon(Runnable work) {
        Thread daemon = Thread.ofPlatform().daemon().name("oracle").unstarted(work);
        daemon.setContextClassLoader(loader);
        return daemon;
    }

    /** Runs a {@code Callable} whose constructor takes one string, from the given classes. */
    public Future<Object> call(URL classes, String name, String argument) {
        return thread.submit(() -> {
            Object task = load(classes, name).getConstructor(String.class).newInstance(argument);
            return ((Callable<?>) task).call();
        });
    }

    /** Gives a suite a class loader of its own, so that a broken link stops no other. */
    public Future<Object> install(URL classes, String name, String suite, String layout) {
        return thread.submit(() -> {
            Class<?> adapter = load(classes, name);
            Map<String, Operation> answers = Adapter.class.isAssignableFrom(adapter)
                ? ((Adapter) adapter.getConstructor().newInstance()).operations()
                : Binding.operations(adapter, layout);
            answers.forEach((key, each) -> operations.put(suite + "/" + key, each));
            return suite;
        });
    }

    private Class<?> load(URL classes, String name) throws ClassNotFoundException {
        return new URLClassLoader(new URL[] {classes}, loader).loadClass(name);
    }

    /** The buffer into which the next batch, of this many bytes, is to be copied. */
    public ByteBuffer input(int size) {
        input = withRoom(input, size);
        return input;
    }

    public Future<Answer> submit(String name) {
        return thread.submit(() -> {
            Operation operation = operations.get(name);
            if (operation == null) {
                throw new IllegalArgumentException("the adapter has no operation " + name);
            }
            out.drain();
            answerAll(operation);
            ByteBuffer text = out.drain();
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(text.duplicate());
            output = withRoom(output, text.remaining()).put(text).flip();
            return new Answer(output.slice(), HexFormat.of().formatHex(digest.digest()));
        });
    }

    /** What the game throws is an answer. An {@code Error}, such as a broken link, is not. */
    private void answerAll(Operation operation) throws ExecutionException {
        int size = input.order(ByteOrder.LITTLE_ENDIAN).limit();
        while (input.limit(size).hasRemaining()) {
            int length = input.getInt();
            In in = new In(input.limit(input.position() + length));
            try {
                operation.answer(in, out);
            } catch (RuntimeException thrown) {
                out.line("error").word(thrown.getClass().getSimpleName());
            } catch (Throwable broken) {
                throw new ExecutionException(broken);
            }
            in.finish();
            out.end();
        }
    }

    private static ByteBuffer withRoom(ByteBuffer buffer, int size) {
        ByteBuffer enough = buffer.capacity() < size ? ByteBuffer.allocateDirect(2 * size) : buffer;
        return enough.clear().limit(size);
    }
}
