package lamport.jpf;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import lamport.model.Message;
import lamport.semantics.Problem;
import lamport.semantics.Protocol;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A protocol that is given by its class. It uses only the reflection that JPF supports. */
final class ReflectiveProtocol extends Protocol {
  private final boolean hasContracts;

  ReflectiveProtocol(Problem problem, Class<?> type, boolean hasContracts) {
    super(problem, type);
    this.hasContracts = hasContracts;
  }

  @Override
  public boolean hasContracts() {
    return hasContracts;
  }

  @Override
  public Object construct(int self, int processes) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(int.class, int.class);
      constructor.setAccessible(true);
      return constructor.newInstance(self, processes);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException("the constructor threw", e);
    } catch (ReflectiveOperationException e) {
      throw new Refusal(type.getName() + " needs a constructor (int self, int processes).");
    }
  }

  @Override
  public @Nullable Object[] handOver(@Nullable Object[] values, Object old, Object successor) {
    return FieldCopier.copyReplacing(values, old, successor);
  }

  @Override
  public @Nullable Object copy(@Nullable Object message) {
    if (message instanceof Message) {
      // The common case, without the cost of reflection inside JPF.
      return new Message(((Message) message).kind, ((Message) message).stamp);
    }
    if (type.getName().startsWith("lamport.")) {
      return message; // The other built-in messages never change.
    }
    return FieldCopier.copyOrKeep(message);
  }
}
