package lamport.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method {@code boolean name(GlobalState<P, M> s)} that must become true in every
 * fair run. The method's name is the property's.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Eventually {
  /**
   * The name of another such method. The promise then holds from each state in which that one is
   * true, instead of from the start.
   */
  String after() default "";
}
