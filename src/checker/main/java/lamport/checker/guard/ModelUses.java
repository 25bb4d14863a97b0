package lamport.checker.guard;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The classes of {@code lamport.model} whose constructors or static methods a user's code has
 * called. A subclass calls a constructor too. Code that never runs adds nothing.
 */
public final class ModelUses {
  /** By the binary name of the caller. */
  private final Map<String, Set<Class<?>>> used = new ConcurrentHashMap<>();

  ModelUses() {}

  void add(Class<?> caller, Class<?> called) {
    Set<Class<?>> own =
        used.computeIfAbsent(caller.getName(), name -> ConcurrentHashMap.newKeySet());
    if (!own.contains(called)) { // Adding would lock, at each message that a search sends.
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
