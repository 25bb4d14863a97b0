package lamport.checker.guard;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Records the classes of {@code lamport.model} whose constructors or static methods a user's code
 * has actually called. Extending a class counts, since the subclass calls its constructor.
 */
public final class ModelUses {
  /** By the binary name of the caller. */
  private final Map<String, Set<Class<?>>> used = new ConcurrentHashMap<>();

  ModelUses() {}

  void add(Class<?> caller, Class<?> called) {
    Set<Class<?>> own =
        used.computeIfAbsent(caller.getName(), name -> ConcurrentHashMap.newKeySet());
    if (!own.contains(called)) { // Testing first avoids taking a lock for every message sent.
      own.add(called);
    }
  }

  /** The top-level classes that those of the given binary names have used so far. */
  public Set<Class<?>> by(Collection<? extends String> callers) {
    Set<Class<?>> all = new HashSet<>();
    for (String caller : callers) {
      used.getOrDefault(caller, Set.of()).forEach(called -> all.add(called.getNestHost()));
    }
    return all;
  }
}
