package lamport.translator.heap;

/**
 * The class of an object.
 *
 * @param name as in a class file, such as {@code java/util/HashSet} or {@code [J}
 * @param variant tells apart objects that have no class of their own here, such as lambdas and
 *     iterators; an array's length if that is a constant; otherwise {@link #PLAIN}
 */
public record ObjectType(String name, Object variant) {
  public static final String PLAIN = "";

  /** Stands for a number in the variant of a string that was put together. */
  public static final String NUMBER_MARK = "\u0001";

  /** Marks the variants that may not outlive a step. */
  public interface ShortLived {}

  /**
   * The variant of a collection that is treated as one of another class, and has only this
   * interface.
   */
  public record StandIn(String publicType, boolean isReadOnly) {}

  public static ObjectType of(String name) {
    return new ObjectType(name, PLAIN);
  }

  public boolean isArray() {
    return name.startsWith("[");
  }

  /** The name of the field for one of the numbers in such a string. */
  public static String numberField(int position) {
    return position == 0 ? "number" : "number" + (position + 1);
  }

  public boolean isTemplate() {
    return variant instanceof String text && text.contains(NUMBER_MARK);
  }

  public boolean isBox() {
    return name.matches("java/lang/(Integer|Long|Boolean|Character|Short|Byte|Double|Float)");
  }

  public boolean isFromJdk() {
    return name.startsWith("java/");
  }

  public String simpleName() {
    return isArray() ? "array" : name.replaceFirst(".*[/$]", "");
  }
}
