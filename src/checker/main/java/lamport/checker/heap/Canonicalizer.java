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
    return CanonicalFormWriter.formOf(process, this, Mode.PROCESS);
  }

  public ObjectGraph readProcess(Object process) {
    return CanonicalFormWriter.graphOf(process, this, Mode.PROCESS);
  }

  public boolean isFormOfProcess(CanonicalForm form, Object process) {
    return CanonicalFormWriter.matches(form, process, this, Mode.PROCESS);
  }

  /** Names the first field in which a process differs from a form. */
  public String difference(Object process, CanonicalForm other) {
    int offset = ofProcess(process).mismatch(other);
    Field field = CanonicalFormWriter.fieldAt(offset, process, this);
    return field == null ? "the process" : "the field " + Describer.nameOf(field);
  }

  public CanonicalForm ofMessage(@Nullable Object message) {
    return CanonicalFormWriter.formOf(message, this, Mode.MESSAGE);
  }

  public ObjectGraph readMessage(Object message) {
    return CanonicalFormWriter.graphOf(message, this, Mode.MESSAGE);
  }

  public boolean isFormOfMessage(CanonicalForm form, @Nullable Object message) {
    return CanonicalFormWriter.matches(form, message, this, Mode.MESSAGE);
  }

  /**
   * The form of a static field's value. Every object that it reaches is registered as a constant.
   */
  public CanonicalForm ofStatic(@Nullable Object value) {
    return CanonicalFormWriter.formOf(value, this, Mode.STATIC);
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
