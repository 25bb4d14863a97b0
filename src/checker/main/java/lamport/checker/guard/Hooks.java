package lamport.checker.guard;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Map;
import lamport.checker.heap.Hashing;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The methods that the {@link Instrumenter} makes a protocol's code call. They are public only so
 * that the instrumented classes can reach them.
 */
public final class Hooks {
  private Hooks() {}

  /** Called at the start of each method and at each backward jump, to detect endless calls. */
  public static void tick() {
    Call.current().burnFuel();
  }

  @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
  public static void refuse(String explanation) {
    throw Call.current().refuseHere(explanation);
  }

  /** Called at the start of a class's static initializer. */
  public static void initializing() {
    Call.current().initializers++;
  }

  /** Called at the end of a class's static initializer. From then on its fields must not change. */
  public static void initialized(Class<?> type) {
    Call.current().initializers--;
    if (type.getClassLoader() instanceof ProtocolLoader loader) {
      loader.statics.watch(type);
    }
  }

  /** Called before a constructor or a static method of {@code lamport.model}. */
  public static void uses(Class<?> caller, Class<?> called) {
    if (caller.getClassLoader() instanceof ProtocolLoader loader) {
      loader.modelUses.add(caller, called);
    }
  }

  /** Called whenever a JML clause is checked. */
  public static void ran(int clause, Class<?> owner) {
    if (owner.getClassLoader() instanceof ProtocolLoader loader) {
      loader.clauseRuns.add(clause);
    }
  }

  /**
   * Called when an inner class reads its outer instance. In the copy of a message that reference is
   * null, if it led to the sender.
   */
  public static void outer(@Nullable Object outer) {
    if (outer == null) {
      refuse(
          "a message reads the process that sent it, as an inner class can, so the two would share"
              + " memory. Make the message's class static, and give it the values that it needs.");
    }
  }

  /** Called before a hash code is computed, except inside a {@code hashCode} method. */
  public static void hashed(@Nullable Object object) {
    if (Hashing.varies(object)) {
      refuse(Hazard.IDENTITY_HASH.explain("hashCode"));
    }
  }

  public static void hashedAll(@Nullable Object @Nullable [] objects) {
    for (int i = 0; objects != null && i < objects.length; i++) {
      hashed(objects[i]);
    }
  }

  /**
   * Called before iterating over a collection. If its order varies between runs, this returns a
   * view in the order that {@link IterationOrders} has chosen, and otherwise the collection itself.
   */
  public static @Nullable Object arranged(@Nullable Object collection) {
    Object source = varyingSource(collection);
    return source == null || collection == null
        ? collection
        : Call.current().orders.arrange(collection, source);
  }

  /**
   * Called before an iteration whose order the checker cannot choose. It refuses if the order
   * varies.
   */
  public static void unarranged(@Nullable Object collection) {
    if (varyingSource(collection) != null) {
      refuse("the protocol goes through a collection " + IterationOrders.VARIES);
    }
  }

  private static @Nullable Object varyingSource(@Nullable Object object) {
    // The classes are tested first, since threads that test for interfaces slow each other down.
    if (!(object instanceof AbstractCollection
        || object instanceof AbstractMap
        || object instanceof Collection
        || object instanceof Map)) {
      return null;
    }
    try {
      Object source = Hashing.varyingSource(object);
      return source != null && Hashing.sizeOf(source) > 1 ? source : null;
    } catch (Refusal unreadable) {
      throw Call.current().refuse(unreadable);
    }
  }
}
