package lamport.checker.jml;

import java.util.IdentityHashMap;

/** Numbers that are unique in a program: for what a call saves, and for generated methods. */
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
