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

  /** Marks the variants that may not outlive a step. */
  public interface ShortLived {}

  public static ObjectType of(String name) {
    return new ObjectType(name, PLAIN);
  }

  public boolean isArray() {
    return name.startsWith("[");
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
