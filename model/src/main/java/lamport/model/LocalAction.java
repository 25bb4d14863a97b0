package lamport.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method {@code void name(Network<M> network)} of a {@link ProtocolProcess} as a step that
 * the process may take by itself, and need never take.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface LocalAction {
  /** The name of a method {@code boolean name()} that says whether it is possible now. */
  String when() default "";
}
