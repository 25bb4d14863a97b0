package lamport.checker.jml;

import java.util.IdentityHashMap;

/**
 * Hands out numbers that are unique in a program. They identify the values that a call saves, and
 * they make generated names unique.
 */
final class SaveKeys {
  private final IdentityHashMap<Object, Integer> given = new IdentityHashMap<>();

  int next() {
    return of(new Object());
  }

  int of(Object owner) {
    given.putIfAbsent(owner, given.size());
    return given.getOrDefault(owner, 0);
  }
}
