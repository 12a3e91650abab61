package horizon.fakes;

import horizon.bridge.Fakes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes an object of one of the game's types in which some methods are replaced, by name.
 *
 * <p>A subclass in source would have to call a constructor and fill in abstract methods, and both
 * change between versions. This one is written at run time. A later replacement wins. If
 * the type lacks some of the methods, making the object fails with the names of them all.
 */
public final class Substitute<T> {
    private record Signature(String name, MethodType type) {}

    private final Class<T> type;
    private final List<Method> methods;
    private final Map<Signature, MethodHandle> replacements = new LinkedHashMap<>();
    private final List<String> missing = new ArrayList<>();

    /** Starts from the class or interface as it is. */
    public Substitute(Class<T> type) {
        this.type = type;
        Stream<Method> declared = Stream.<Class<?>>iterate(type, each -> each != null, Class::getSuperclass)
            .flatMap(each -> Stream.of(each.getDeclaredMethods()))
            .filter(method -> Modifier.isProtected(method.getModifiers()));
        methods = Stream.concat(Stream.of(type.getMethods()), declared)
            .filter(method -> (method.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0)
            .filter(method -> method.getDeclaringClass() != Object.class)
            .toList();
    }

    /** Starts from an object all of whose methods do nothing, and give zero or null. */
    public static <T> Substitute<T> idle(Class<T> type) {
        return new Substitute<>(type).ignoring(_ -> true);
    }

    /** Makes the methods of these names do nothing, in the versions that have them. */
    public Substitute<T> ignoring(String... names) {
        return ignoring(method -> List.of(names).contains(method.getName()));
    }

    private Substitute<T> ignoring(Predicate<Method> chosen) {
        methods.stream().filter(chosen).forEach(each -> replace(each, MethodHandles.empty(typeOf(each))));
        return this;
    }

    /** Makes the methods of this name give one value. */
    public Substitute<T> returning(String name, Object value) {
        MethodHandle constant = MethodHandles.constant(Object.class, value);
        for (Method method : find(name, _ -> true)) {
            replace(method, MethodHandles.dropArguments(constant, 0, method.getParameterTypes()));
        }
        return this;
    }

    /** Tells whether this version has a method of that name. */
    public boolean has(String name) {
        return methods.stream().anyMatch(each -> each.getName().equals(name));
    }

    /** Hands calls over to those methods of the owner that are marked {@link Replaces}. */
    public Substitute<T> answeredBy(Object owner) throws IllegalAccessException {
        for (Method ours : owner.getClass().getMethods()) {
            if (ours.isAnnotationPresent(Replaces.class)) {
                ours.setAccessible(true);
                MethodHandle answer = MethodHandles.lookup().unreflect(ours).bindTo(owner);
                find(ours.getName(), each -> Arrays.equals(each.getParameterTypes(), ours.getParameterTypes()))
                    .forEach(method -> replace(method, answer));
            }
        }
        return this;
    }

    /** Makes the object without running any constructor. */
    public T allocate() throws IllegalAccessException {
        return Fakes.allocate(define());
    }

    /** Gives a way to make such objects by a constructor of their class or of one of its ancestors. */
    @SuppressWarnings("unchecked")
    public Constructor<T> constructor(Constructor<?> original) throws ReflectiveOperationException {
        // Named in source, this class would put a warning ahead of every message from javac.
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<T>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(factory.getMethod("getReflectionFactory").invoke(null), define(), original);
    }

    /** Gives a way to make objects of an abstract class of ours, which has one constructor. */
    public static <T> Constructor<T> concrete(Class<T> type) {
        try {
            return new Substitute<>(type).constructor(type.getDeclaredConstructors()[0]);
        } catch (ReflectiveOperationException cause) {
            throw new LinkageError("cannot extend " + type, cause);
        }
    }

    private List<Method> find(String name, Predicate<Method> fits) {
        List<Method> found = methods.stream().filter(each -> each.getName().equals(name)).filter(fits).toList();
        if (found.isEmpty()) {
            missing.add(name);
        }
        return found;
    }

    private void replace(Method method, MethodHandle answer) {
        replacements.put(new Signature(method.getName(), typeOf(method)), answer.asType(typeOf(method)));
    }

    private static MethodType typeOf(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    private Class<? extends T> define() throws IllegalAccessException {
        if (!missing.isEmpty()) {
            throw new LinkageError(type.getName() + " lacks these methods, which Horizon replaces: " + missing);
        }
        ClassDesc parent = ClassDesc.of(type.getName());
        ClassDesc name = ClassDesc.of(Substitute.class.getName() + type.getSimpleName());
        byte[] bytes = ClassFile.of().build(name, subclass -> {
            if (type.isInterface()) {
                subclass.withInterfaceSymbols(parent);
            } else {
                subclass.withSuperclass(parent);
            }
            int index = 0;
            for (Signature signature : replacements.keySet()) {
                override(subclass, signature, index++);
            }
        });
        return MethodHandles.lookup()
            .defineHiddenClassWithClassData(bytes, List.copyOf(replacements.values()), true)
            .lookupClass().asSubclass(type);
    }

    /** Writes a method that passes its arguments to the handle at that index of the class's data. */
    private static void override(ClassBuilder subclass, Signature signature, int index) {
        MethodTypeDesc descriptor = signature.type().describeConstable().orElseThrow();
        subclass.withMethodBody(signature.name(), descriptor, ClassFile.ACC_PUBLIC, code -> {
            code.ldc(DynamicConstantDesc.ofNamed(
                ConstantDescs.BSM_CLASS_DATA_AT, "_", ConstantDescs.CD_MethodHandle, index));
            for (int i = 0; i < descriptor.parameterCount(); i++) {
                code.loadLocal(TypeKind.from(descriptor.parameterType(i)), code.parameterSlot(i));
            }
            code.invokevirtual(ConstantDescs.CD_MethodHandle, "invokeExact", descriptor);
            code.return_(TypeKind.from(descriptor.returnType()));
        });
    }
}
