package horizon.bridge;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reaches the game's private members, and those that only some versions have, by the names that
 * {@code oracle/symbols} gives them. Each is linked when first needed.
 */
public final class Symbols {
    private static final Map<String, String> BY_NAME = new HashMap<>();
    private static final Map<String, MethodHandle> READERS = new HashMap<>();
    private static final Map<String, MethodHandle> WRITERS = new HashMap<>();

    private Symbols() {}

    /** Takes lines of a name and a symbol: the rows that apply to the running version. */
    public static void declare(String table) {
        table.lines().map(row -> row.split(" ")).forEach(row -> BY_NAME.put(row[0], row[1]));
    }

    /** Whether the running version has a symbol of that name. */
    public static boolean has(String name) {
        return BY_NAME.containsKey(name);
    }

    /** A method, a constructor, or a field's getter. */
    public static MethodHandle get(String name) {
        return linked(READERS, name, false);
    }

    public static MethodHandle setter(String name) {
        return linked(WRITERS, name, true);
    }

    private static MethodHandle linked(Map<String, MethodHandle> known, String name, boolean write) {
        return known.computeIfAbsent(name, _ -> {
            if (!BY_NAME.containsKey(name)) {
                throw new LinkageError(name + " is not in oracle/symbols for this version");
            }
            try {
                return link(BY_NAME.get(name), write);
            } catch (ReflectiveOperationException | RuntimeException cause) {
                throw new LinkageError(BY_NAME.get(name) + " does not link: " + cause);
            }
        });
    }

    private static MethodHandle link(String symbol, boolean write) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        AccessibleObject member = resolve(symbol);
        member.setAccessible(true);
        return switch (member) {
            case Field field -> write ? lookup.unreflectSetter(field) : lookup.unreflectGetter(field);
            case Method method -> lookup.unreflect(method);
            default -> lookup.unreflectConstructor((Constructor<?>) member);
        };
    }

    /**
     * Finds {@code owner.member:descriptor}, or null for a bare class. No class is initialised, so
     * this works even when the game cannot start.
     */
    public static AccessibleObject resolve(String symbol) throws ReflectiveOperationException {
        String[] parts = symbol.split("[.:]");
        ClassLoader loader = Symbols.class.getClassLoader();
        Class<?> owner = Class.forName(parts[0].replace('/', '.'), false, loader);
        if (parts.length == 1) {
            return null;
        }
        List<String> others = new ArrayList<>();
        for (Member member : members(owner, parts[1]).toList()) {
            if (descriptor(member).equals(parts[2])) {
                return (AccessibleObject) member;
            }
            others.add(descriptor(member));
        }
        throw new NoSuchMethodException("that name has the descriptors " + others);
    }

    private static Stream<Member> members(Class<?> owner, String name) {
        if (name.equals("<init>")) {
            return Stream.of(owner.getDeclaredConstructors());
        }
        Stream<Member> own = Stream.<Member>concat(
            Stream.of(owner.getDeclaredFields()), Stream.of(owner.getDeclaredMethods()));
        Stream<Class<?>> parents = Stream.concat(
            Stream.ofNullable(owner.getSuperclass()), Stream.of(owner.getInterfaces()));
        return Stream.concat(
            own.filter(member -> member.getName().equals(name)),
            parents.flatMap(parent -> members(parent, name)));
    }

    private static String descriptor(Member member) {
        if (member instanceof Field field) {
            return field.getType().descriptorString();
        }
        Class<?> result = member instanceof Method method ? method.getReturnType() : void.class;
        return MethodType.methodType(result, ((Executable) member).getParameterTypes())
            .descriptorString();
    }
}
