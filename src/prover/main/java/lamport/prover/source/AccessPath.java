package lamport.prover.source;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A chain of fields and array elements that leads from {@code this}, or from a static field, to a
 * location. An example is {@code slots[*].stamp}.
 *
 * @param type of the value at its end; null for a ghost
 */
record AccessPath(List<Selector> selectors, @Nullable TypeMirror type) {
  /**
   * A field, a ghost field, or any element of an array.
   *
   * @param type of its value; null for a ghost
   */
  record Selector(String name, @Nullable VariableElement field, @Nullable TypeMirror type) {
    private static final String ELEMENT = "[*]";

    boolean isElement() {
      return name.equals(ELEMENT);
    }

    boolean isGhost() {
      return type == null;
    }

    boolean is(Modifier modifier) {
      return field != null && field.getModifiers().contains(modifier);
    }
  }

  static AccessPath thisOf(TypeElement type) {
    return new AccessPath(List.of(), type.asType());
  }

  AccessPath field(VariableElement field) {
    Selector selector = new Selector(field.getSimpleName().toString(), field, field.asType());
    return selector.is(Modifier.STATIC)
        ? new AccessPath(List.of(selector), field.asType())
        : then(selector);
  }

  AccessPath ghost(String name) {
    return then(new Selector(name, null, null));
  }

  /** Extends the path to any element of its array. Returns null if the value is not an array. */
  @Nullable AccessPath element() {
    return type instanceof ArrayType array
        ? then(new Selector(Selector.ELEMENT, null, array.getComponentType()))
        : null;
  }

  Selector last() {
    return selectors.get(selectors.size() - 1);
  }

  private AccessPath then(Selector selector) {
    return new AccessPath(
        Stream.concat(selectors.stream(), Stream.of(selector)).toList(), selector.type);
  }

  @Override
  public String toString() {
    return selectors.stream()
        .map(Selector::name)
        .collect(Collectors.joining("."))
        .replace(".[", "[");
  }
}
