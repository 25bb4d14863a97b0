package lamport.checker.heap;

/** The objects that a process or a message consisted of when it was read, and their form. */
public final class ObjectGraph {
  public final CanonicalForm form;
  private final IdentityIndex objects;

  ObjectGraph(CanonicalForm form, IdentityIndex objects) {
    this.form = form;
    this.objects = objects;
  }

  /** Whether the two graphs have an object in common that can change. */
  public boolean sharesStateWith(ObjectGraph other) {
    for (int index = 0; index < objects.size(); index++) {
      Object part = objects.get(index);
      if (other.objects.indexOf(part) != IdentityIndex.ABSENT && !Copier.isImmutable(part)) {
        return true;
      }
    }
    return false;
  }
}
