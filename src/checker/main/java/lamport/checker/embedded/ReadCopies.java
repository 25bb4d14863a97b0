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
 * The copies of processes and messages that one thread gives to one predicate. The predicate must
 * not change them, but checking that after every read would cost more than the search. So a copy is
 * checked after its 1st, 2nd, 4th, 8th... read, and before it is discarded.
 */
final class ReadCopies implements VectorState.ObjectLookup {
  /** When there are more copies than this, all are discarded. */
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

  /** Each position in a channel has its own copy, so that {@code ==} works as on a real list. */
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
