package horizon.bridge;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the static method that makes the game's object from the fields of a declared type. A case of
 * a variant is named {@code "variant.case"}. A state or a fluid has the one field {@code id}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Builds {
    String[] value();
}
