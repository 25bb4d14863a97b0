package lamport.checker.heap;

import java.lang.reflect.Field;
import java.util.IdentityHashMap;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Makes the canonical forms for one protocol. Forms from different instances cannot be compared.
 */
public final class Canonicalizer {
  /**
   * What is being encoded. It decides how to treat a <em>constant</em>, which here means any object
   * that a static field reaches.
   */
  enum Mode {
    /** A constant is encoded by its identity. */
    PROCESS,
    /** A constant is encoded by its contents, because the receiver will get a copy of it. */
    MESSAGE,
    /**
     * Every object reached is registered as a constant, and encoded by both identity and contents.
     */
    STATIC
  }

  private final IdentityHashMap<Object, Integer> constants = new IdentityHashMap<>();

  private final Set<Internal> observed;

  /** For a protocol that looks at no internals of the library. */
  public Canonicalizer() {
    this(Set.of());
  }

  public Canonicalizer(Set<Internal> observed) {
    this.observed = observed;
  }

  /** The form of a process, or of one of its fields. */
  public CanonicalForm ofProcess(@Nullable Object process) {
    return readProcess(process).form;
  }

  public ObjectGraph readProcess(@Nullable Object process) {
    return new CanonicalFormWriter(this, Mode.PROCESS).write(process);
  }

  /** Names the first field in which a process differs from a form. */
  public String difference(Object process, CanonicalForm other) {
    int offset = ofProcess(process).mismatch(other);
    Field field = new CanonicalFormWriter(this, Mode.PROCESS).fieldAt(process, offset);
    return field == null ? "the process" : "the field " + Describer.nameOf(field);
  }

  public CanonicalForm ofMessage(@Nullable Object message) {
    return readMessage(message).form;
  }

  public ObjectGraph readMessage(@Nullable Object message) {
    return new CanonicalFormWriter(this, Mode.MESSAGE).write(message);
  }

  /**
   * The form of a static field's value. Every object that it reaches is registered as a constant.
   */
  public CanonicalForm ofStatic(@Nullable Object value) {
    return new CanonicalFormWriter(this, Mode.STATIC).write(value).form;
  }

  boolean counts(Internal detail) {
    return observed.contains(detail);
  }

  synchronized @Nullable Integer constant(Object object) {
    return constants.get(object);
  }

  synchronized int register(Object object) {
    ClassLayout.of(object).hasConstants = true;
    return constants.computeIfAbsent(object, absent -> constants.size());
  }
}
