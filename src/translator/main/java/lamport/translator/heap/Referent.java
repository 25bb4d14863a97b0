package lamport.translator.heap;

import java.util.Map;

/** One thing that a reference can point to. */
public sealed interface Referent permits HeapObject, Referent.Constant, Referent.ValueObject {
  @SuppressWarnings("ClassInitializationDeadlock") // Only one thread translates.
  Constant NULL = new Constant(ObjectType.of("null"), "null");

  /** The hidden field with the cells of an array or a collection, in terms of their index. */
  String CELLS = "#cells";

  /** The hidden field that {@code ==} compares, where objects are stored by value. */
  String IDENTITY = "#identity";

  ObjectType type();

  /** Two referents with equal keys are merged into one case of a reference. */
  default Object key() {
    return this;
  }

  /** Null, a string literal, or a library object whose content never matters. */
  record Constant(ObjectType type, Object content) implements Referent {
    /** The content of an object such as a logger, or a string that was put together. */
    public static final Object UNKNOWN = false;

    public static Constant unknown(String type) {
      return new Constant(ObjectType.of(type), UNKNOWN);
    }

    public static Constant ofClass(String name) {
      return new Constant(ObjectType.of("java/lang/Class"), name);
    }

    public static Constant of(String text) {
      return new Constant(ObjectType.of("java/lang/String"), text);
    }
  }

  /**
   * An object's fields without its address, as in a message or in a collection.
   *
   * @param isMutable whether it stands for a {@link HeapObject} between two steps
   */
  record ValueObject(ObjectType type, Map<String, Symbolic> fields, boolean isMutable)
      implements Referent {
    @Override
    public Object key() {
      return Map.entry(type, isMutable);
    }
  }
}
