package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.text.Format;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Copier;
import lamport.checker.heap.Describer;
import lamport.checker.heap.Reflect;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Refuses a protocol whose static fields, or any objects that they reach, change after class
 * initialization. Real processes share no memory, and no state would record such a change.
 */
final class Statics {
  private record Watched(Field field, CanonicalForm form) {}

  private final Canonicalizer forms;
  private final List<Watched> watched = new CopyOnWriteArrayList<>();

  /** Null if the code shares nothing between its processes. */
  private final @Nullable CodeLock lock;

  Statics(Canonicalizer forms, @Nullable CodeLock lock) {
    this.forms = forms;
    this.lock = lock;
  }

  /**
   * Runs code while no other thread runs the protocol's. That is needed if it has static fields,
   * since one may serve as a lock or as scratch space within a step.
   */
  <T> T exclusively(Supplier<T> code) {
    return lock == null ? code.get() : lock.hold(code);
  }

  /** Runs protocol code as one {@link Call}, {@link #exclusively}. */
  <T> T run(
      @Nullable IterationOrders orders, @Nullable ByteArrayOutputStream output, Supplier<T> code) {
    Call call = begin(orders, output);
    try {
      return code.get();
    } catch (LinkageError e) {
      throw call.explain(e);
    } finally {
      end(call);
    }
  }

  /**
   * The first half of {@link #run}, for the callers that make so many calls that a lambda for each
   * would be costly. Null orders stand for the first order of each collection.
   */
  Call begin(@Nullable IterationOrders orders, @Nullable ByteArrayOutputStream output) {
    if (lock != null) {
      lock.acquire();
    }
    Call call = Call.current();
    call.begin(orders == null ? call.firstOrders(forms) : orders, output);
    return call;
  }

  void end(Call call) {
    if (lock != null) {
      lock.release();
    }
    call.end();
  }

  /** The same for a call that runs only once, and whose output is dropped. */
  <T> T run(Supplier<T> code) {
    return run(null, null, code);
  }

  void watch(Class<?> type) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
        field.setAccessible(true);
        CanonicalForm form = formOf(field);
        if (!Modifier.isFinal(field.getModifiers())
            || !Copier.isImmutable(Reflect.get(field, null))
            || Reflect.get(field, null) instanceof Format) {
          watched.add(new Watched(field, form));
        }
      }
    }
  }

  void audit() {
    if (!watched.isEmpty()) {
      exclusively(this::compare);
    }
  }

  /** Returns true, or throws a refusal. */
  private boolean compare() {
    for (Watched one : watched) {
      if (!formOf(one.field).equals(one.form)) {
        throw new Refusal(
            """
            the static field %s changes. All processes would share it, but real ones share no \
            memory. Remove 'static', and send in a message what the others need to know."""
                .formatted(Describer.nameOf(one.field)));
      }
    }
    return true;
  }

  private CanonicalForm formOf(Field field) {
    try {
      return forms.ofStatic(Reflect.get(field, null));
    } catch (Refusal unreadable) {
      String name = Describer.nameOf(field);
      throw Call.current()
          .refuse(new Refusal("the static field " + name + ": " + unreadable.getMessage()));
    }
  }
}
