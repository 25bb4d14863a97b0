package lamport.checker.guard;

import java.util.Collection;
import java.util.Map;
import lamport.checker.heap.Hashing;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What the {@link Instrumenter} makes a protocol's code call. It is no API. */
public final class Hooks {
  private Hooks() {}

  /** At each method's start and each jump back. */
  public static void tick() {
    Call.current().burnFuel();
  }

  @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
  public static void refuse(String explanation) {
    throw Call.current().refuseHere(explanation);
  }

  /** At the start of a class's static initializer. */
  public static void initializing() {
    Call.current().initializers++;
  }

  /** At its end. */
  public static void initialized(Class<?> type) {
    Call.current().initializers--;
    if (type.getClassLoader() instanceof ProtocolLoader loader) {
      loader.statics.watch(type);
    }
  }

  /** Before a constructor or a static method of {@code lamport.model} is called. */
  public static void uses(Class<?> caller, Class<?> called) {
    if (caller.getClassLoader() instanceof ProtocolLoader loader) {
      loader.modelUses.add(caller, called);
    }
  }

  /** Where a clause of JML is checked. */
  public static void ran(int clause, Class<?> owner) {
    if (owner.getClassLoader() instanceof ProtocolLoader loader) {
      loader.clauseRuns.add(clause);
    }
  }

  /** On reading an inner class's link to its outer object, which a message loses on the way. */
  public static void outer(@Nullable Object outer) {
    if (outer == null) {
      refuse(
          "a message reads the process that sent it, as an inner class can, so the two would share"
              + " memory. Make the message's class static, and give it the values that it needs.");
    }
  }

  /** Before a hash code is taken anywhere but in a {@code hashCode} method. */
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

  /** Before a collection is gone through: the collection itself, or a view in a chosen order. */
  public static @Nullable Object arranged(@Nullable Object collection) {
    Object source = varyingSource(collection);
    return source == null || collection == null
        ? collection
        : Call.current().orders.arrange(collection, source);
  }

  /** Before a collection is gone through in a way whose order cannot be chosen. */
  public static void unarranged(@Nullable Object collection) {
    if (varyingSource(collection) != null) {
      refuse("the protocol goes through a collection " + IterationOrders.VARIES);
    }
  }

  private static @Nullable Object varyingSource(@Nullable Object object) {
    if (!(object instanceof Collection || object instanceof Map)) {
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
