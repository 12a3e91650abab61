package horizon.bridge;

import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Makes instances of abstract stand-ins for levels and entities.
 *
 * <p>A stand-in declares only the methods that a fixture scripts, so it compiles against every game
 * version; calling any other abstract method is an {@code AbstractMethodError}. No constructor or
 * field initialiser runs, since the game's need a whole world.
 */
public final class Fakes {
    private static final ClassValue<Class<?>> CONCRETE = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> fake) {
            byte[] subclass = ClassFile.of().build(
                ClassDesc.of(fake.getName() + "$Concrete"),
                builder -> builder.withSuperclass(ClassDesc.of(fake.getName())));
            return new Definer(fake.getClassLoader()).define(subclass);
        }
    };

    private static final class Definer extends ClassLoader {
        Definer(ClassLoader parent) {
            super(parent);
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    private static final MethodHandle ALLOCATE = allocator();

    private Fakes() {}

    /** The fake must be public. A class that is already concrete is allocated as it is. */
    public static <T> T allocate(Class<T> fake) {
        boolean isAbstract = Modifier.isAbstract(fake.getModifiers());
        try {
            return fake.cast(ALLOCATE.invoke(isAbstract ? CONCRETE.get(fake) : fake));
        } catch (Throwable cause) {
            throw new LinkageError("cannot allocate " + fake, cause);
        }
    }

    private static MethodHandle allocator() {
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            Method allocate = instance.getType().getMethod("allocateInstance", Class.class);
            return MethodHandles.lookup().unreflect(allocate).bindTo(instance.get(null));
        } catch (ReflectiveOperationException cause) {
            throw new LinkageError("this JDK cannot allocate objects", cause);
        }
    }
}
