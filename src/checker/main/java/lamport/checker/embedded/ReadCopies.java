package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lamport.checker.guard.GuardedProcess;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.guard.ReadOnly;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One thread's processes and messages, for one predicate to read. Auditing each read would cost
 * more than the search, so a copy is audited after its 1st, 2nd, 4th... read, and when it is let
 * go.
 */
final class ReadCopies implements VectorState.Lookup {
  /** Past so many, all are let go. */
  private static final int MOST = 1 << 16;

  private static final class Copy {
    final ReadOnly object;
    long reads;

    Copy(ReadOnly object) {
      this.object = object;
    }
  }

  private final VectorReader reader;
  private final GuardedProtocol protocol;
  private final StateInvariant predicate;
  private final List<Copy> copies = new ArrayList<>();
  private final List<Copy> due = new ArrayList<>();

  /** Maps a question and its answer to the index of the copy. */
  private RowMemo indices = new RowMemo();

  ReadCopies(VectorReader reader, GuardedProtocol protocol, StateInvariant predicate) {
    this.reader = reader;
    this.protocol = protocol;
    this.predicate = predicate;
  }

  @Override
  public Object process(int id, int local) {
    Copy copy = find(VectorReader.localState(id), local);
    if (copy == null) {
      GuardedProcess node = protocol.aside(() -> reader.caches[id].replay(local));
      copy = add(VectorReader.localState(id), local, ReadOnly.process(node));
    }
    return Objects.requireNonNull(read(copy));
  }

  /** Each place has a copy of its own, so that {@code ==} works as on a real list. */
  @Override
  public @Nullable Object message(int question, int number) {
    Copy copy = find(question, number);
    return read(
        copy != null
            ? copy
            : add(question, number, ReadOnly.message(reader.message(question, number), protocol)));
  }

  /** Call it after each evaluation. */
  void auditDue() {
    for (int i = 0; i < due.size(); i++) {
      due.get(i).object.requireUnchangedBy(predicate);
    }
    due.clear();
    if (copies.size() > MOST) {
      auditAll();
      copies.clear();
      indices = new RowMemo();
    }
  }

  void auditAll() {
    copies.stream()
        .filter(copy -> Long.bitCount(copy.reads) > 1)
        .forEach(copy -> copy.object.requireUnchangedBy(predicate));
  }

  private @Nullable Copy find(int question, int answer) {
    int index = indices.get(question, answer);
    return index == RowMemo.UNKNOWN ? null : copies.get(index);
  }

  private Copy add(int question, int answer, ReadOnly object) {
    Copy copy = new Copy(object);
    copies.add(copy);
    indices.put(question, answer, copies.size() - 1);
    return copy;
  }

  private @Nullable Object read(Copy copy) {
    if (Long.bitCount(++copy.reads) == 1) {
      due.add(copy);
    }
    return copy.object.value;
  }
}
