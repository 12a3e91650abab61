package horizon.bridge;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Makes an adapter's readers from the declarations that Python's {@code layout} writes.
 *
 * <p>An operation is answered by the static void method that has its Python function's name in camel
 * case. Each parameter's Java type says what its declared type becomes:
 *
 * <ul>
 *   <li>A number or a flag is the primitive, and a list is a {@code List}.
 *   <li>A choice is a {@code String}, or the type's constant of that name; else {@code none} is null.
 *   <li>A record or a case is what its {@link Builds} method returns. Without one it is null if it
 *       has no fields, else a Java record with the same fields, or else its only field.
 * </ul>
 *
 * <p>Two parameters are supplied if they come first: an {@link Out}, and {@code String caseWord}. Any
 * other difference from the declaration, in a parameter's name or type, is a {@code LinkageError}
 * before the first fixture is read.
 */
final class Binding {
    @FunctionalInterface
    private interface Reader {
        Object read(In in, Out out) throws Throwable;
    }

    private record Wanted(String declared, Type as) {}

    private static final Pattern WORD_START = Pattern.compile("_+(.)");

    private final Map<String, List<String>> types = new HashMap<>();
    private final Map<String, Method> answers = new HashMap<>();
    private final Map<String, Method> builders = new HashMap<>();
    private final Map<Wanted, Reader[]> variants = new HashMap<>();

    private Binding() {}

    static Map<String, Operation> operations(Class<?> adapter, String layout) {
        Binding binding = new Binding();
        binding.collect(adapter);
        Map<String, Operation> operations = new HashMap<>();
        for (String line : layout.lines().toList()) {
            List<String> row = List.of(line.split("\t"));
            if (!row.getFirst().endsWith("operation")) {
                binding.types.put(row.get(1), row);
            } else if (row.getFirst().equals("operation") || adapter.getPackageName().endsWith(".client")) {
                operations.put(row.get(1), binding.operation(row.get(2), row.subList(3, row.size())));
            }
        }
        return operations;
    }

    private void collect(Class<?> owner) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getAnnotation(Builds.class) instanceof Builds builds) {
                Arrays.stream(builds.value()).forEach(name -> builders.put(name, method));
            } else if (method.getReturnType() == void.class && Modifier.isStatic(method.getModifiers())) {
                answers.putIfAbsent(method.getName(), method);
            }
        }
        if (owner.getAnnotation(Uses.class) instanceof Uses uses) {
            Arrays.stream(uses.value()).forEach(this::collect);
        }
    }

    private Operation operation(String function, List<String> fields) {
        Method method = answers.get(camelCase(function));
        require(method != null, "the adapter has no static void method " + camelCase(function));
        Reader[] parameters = parameters(method, "", fields);
        MethodHandle answer = spread(method);
        return (in, out) -> {
            Object[] arguments = readAll(parameters, in, out);
            in.finish();
            if (in.failure != null) {
                throw in.failure;
            }
            Object _ = answer.invokeExact(arguments);
        };
    }

    private Reader reader(String declared, Type wanted) {
        List<String> row = types.get(declared);
        List<String> parts = row.subList(2, row.size());
        Type raw = wanted instanceof ParameterizedType generic ? generic.getRawType() : wanted;
        Class<?> as = (Class<?>) raw;
        return switch (row.getFirst()) {
            case "double" -> checked(declared, as, (in, _) -> in.real(), double.class, Double.class);
            case "float" -> checked(declared, as, (in, _) -> in.single(), float.class, Float.class);
            case "long" -> checked(declared, as, (in, _) -> in.int64(), long.class, Long.class);
            case "int" -> checked(declared, as, (in, _) -> in.int32(), int.class, Integer.class);
            case "byte" -> checked(declared, as, (in, _) -> in.unsignedByte(), int.class, Integer.class);
            case "choice" -> {
                Object[] options = parts.stream().map(word -> constant(word, as)).toArray();
                yield (in, _) -> in.oneOf(options);
            }
            case "list" -> list(declared, parts.getFirst(), wanted);
            case "variant" -> variant(new Wanted(declared, wanted), parts);
            default -> record(declared, parts, wanted, as);
        };
    }

    private static Reader checked(String declared, Class<?> as, Reader reader, Class<?>... allowed) {
        require(List.of(allowed).contains(as), declared + " cannot be read as " + as);
        return reader;
    }

    private static Object constant(String word, Class<?> as) {
        if (as == String.class) {
            return word;
        }
        try {
            Class<?> owner = as == boolean.class ? Boolean.class : as;
            return owner.getField(word.toUpperCase(Locale.ROOT)).get(null);
        } catch (ReflectiveOperationException missing) {
            require(word.equals("none") && !as.isPrimitive(), as + " has no constant for " + word);
            return null;
        }
    }

    private Reader list(String declared, String itemType, Type wanted) {
        if (!(wanted instanceof ParameterizedType list && list.getRawType() == List.class)) {
            throw new LinkageError(declared + " cannot be read as " + wanted);
        }
        Reader item = reader(itemType, list.getActualTypeArguments()[0]);
        return (in, out) -> {
            int count = in.unsignedByte();
            List<Object> items = new ArrayList<>(count);
            while (items.size() < count) {
                items.add(item.read(in, out));
            }
            return items;
        };
    }

    /** The cases are noted before they are made, since one of them may hold the variant itself. */
    private Reader variant(Wanted wanted, List<String> names) {
        Reader[] cases = variants.getOrDefault(wanted, new Reader[names.size()]);
        if (variants.putIfAbsent(wanted, cases) == null) {
            Arrays.setAll(cases, place -> reader(names.get(place), wanted.as()));
        }
        return (in, out) -> in.oneOf(cases).read(in, out);
    }

    private Reader record(String declared, List<String> fields, Type wanted, Class<?> as) {
        if (builders.get(declared) instanceof Method builder) {
            require(as.isAssignableFrom(builder.getReturnType()), builder + " does not give " + as);
            return built(builder, declared, fields);
        }
        if (fields.isEmpty()) {
            require(!as.isPrimitive(), declared + " cannot be read as " + as);
            return (_, _) -> null;
        }
        if (as.isRecord()) {
            return built(canonicalConstructor(as), declared, fields);
        }
        require(fields.size() == 2, "nothing builds " + declared + "; add a method with @Builds");
        return reader(fields.getLast(), wanted);
    }

    private Reader built(Executable builder, String declared, List<String> fields) {
        Reader[] parameters = parameters(builder, declared, fields);
        MethodHandle build = spread(builder);
        return (in, out) -> {
            Object[] arguments = readAll(parameters, in, out);
            try {
                return in.failure == null ? (Object) build.invokeExact(arguments) : null;
            } catch (RuntimeException thrown) {
                in.failure = thrown;
                return null;
            }
        };
    }

    /** The fields alternate between a name and a type's name. */
    private Reader[] parameters(Executable method, String declared, List<String> fields) {
        List<Parameter> rest = new ArrayList<>(List.of(method.getParameters()));
        List<Reader> readers = new ArrayList<>();
        if (!rest.isEmpty() && rest.getFirst().getType() == Out.class) {
            rest.removeFirst();
            readers.add((_, out) -> out);
        }
        if (!rest.isEmpty() && rest.getFirst().getName().equals("caseWord")) {
            rest.removeFirst();
            String word = declared.substring(declared.indexOf('.') + 1);
            readers.add((_, _) -> word);
        }
        require(2 * rest.size() == fields.size(), method + " does not take the declared " + fields);
        for (int i = 0; i < rest.size(); i++) {
            String name = camelCase(fields.get(2 * i));
            String given = rest.get(i).getName();
            require(given.equals(name), method + " takes " + given + " where " + name + " is declared");
            readers.add(reader(fields.get(2 * i + 1), rest.get(i).getParameterizedType()));
        }
        return readers.toArray(Reader[]::new);
    }

    private static Object[] readAll(Reader[] readers, In in, Out out) throws Throwable {
        Object[] values = new Object[readers.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = readers[i].read(in, out);
        }
        return values;
    }

    private static Constructor<?> canonicalConstructor(Class<?> record) {
        Object[] components =
            Arrays.stream(record.getRecordComponents()).map(RecordComponent::getType).toArray();
        return Arrays.stream(record.getDeclaredConstructors())
            .filter(each -> Arrays.equals(each.getParameterTypes(), components))
            .findFirst()
            .orElseThrow();
    }

    /** Gives a handle that takes the arguments as one array and returns an {@code Object}. */
    private static MethodHandle spread(Executable target) {
        target.setAccessible(true);
        try {
            MethodHandle handle = target instanceof Method method
                ? MethodHandles.lookup().unreflect(method)
                : MethodHandles.lookup().unreflectConstructor((Constructor<?>) target);
            return handle.asType(handle.type().generic())
                .asSpreader(Object[].class, target.getParameterCount());
        } catch (IllegalAccessException cause) {
            throw new LinkageError("cannot call " + target, cause);
        }
    }

    private static String camelCase(String name) {
        return WORD_START.matcher(name).replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new LinkageError(problem);
        }
    }
}
