package lamport.embedded;

import java.util.ArrayList;
import java.util.List;
import lamport.guard.GuardedProcess;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One thread's processes, for one predicate to read. Auditing each read would cost more than the
 * search, so a process is audited after its 1st, 2nd, 4th, 8th... read, and when it is let go.
 */
final class ProcessCopies implements VectorState.Lookup {
  /** Per process. A later local state takes the place of an earlier one. */
  private static final int MOST = 1 << 14;

  private static final class Copy {
    final int local;
    final GuardedProcess node;
    long reads;

    Copy(int local, GuardedProcess node) {
      this.local = local;
      this.node = node;
    }
  }

  private final StepCache[] caches;
  private final Requirement predicate;
  private final @Nullable Copy[][] copies;
  private final List<Copy> due = new ArrayList<>();

  ProcessCopies(StepCache[] caches, Requirement predicate) {
    this.caches = caches;
    this.predicate = predicate;
    copies = new Copy[caches.length][MOST];
  }

  @Override
  public Object get(int process, int local) {
    Copy copy = copies[process][local % MOST];
    if (copy == null || copy.local != local) {
      if (copy != null) {
        due.add(copy);
      }
      copy = new Copy(local, caches[process].replayAside(local));
      copies[process][local % MOST] = copy;
    }
    if (Long.bitCount(++copy.reads) == 1) {
      due.add(copy);
    }
    return copy.node.process();
  }

  /** Call it after each evaluation. */
  void auditDue() {
    for (int i = 0; i < due.size(); i++) {
      due.get(i).node.requireUnchangedBy(predicate);
    }
    due.clear();
  }

  void auditAll() {
    for (@Nullable Copy[] ofOne : copies) {
      for (Copy copy : ofOne) {
        if (copy != null && Long.bitCount(copy.reads) > 1) {
          copy.node.requireUnchangedBy(predicate);
        }
      }
    }
  }
}
