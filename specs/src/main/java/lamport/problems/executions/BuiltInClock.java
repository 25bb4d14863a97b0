package lamport.problems.executions;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import lamport.model.LamportClock;
import lamport.model.LogicalClock;
import lamport.model.clocks.LastWriterWinsRegister;
import lamport.model.clocks.Register;
import lamport.model.clocks.SiblingRegister;
import lamport.model.clocks.VectorClock;
import lamport.model.clocks.Write;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs the model's Lamport clock and vector clock side by side, as one {@link LogicalClock}. Its
 * {@code isBefore} compares only the Lamport clock's times.
 */
public class BuiltInClock implements LogicalClock<BuiltInClock.Stamp> {
  /** A variant whose vectors have one entry fewer than there are processes. */
  public static final class Folded extends BuiltInClock {
    public Folded(int self, int processes) {
      super(self, processes - 1, null);
    }
  }

  /**
   * A variant with the paper's first remedy for anomalous behavior: a phone call passes the
   * caller's stamp along.
   */
  public static final class PassingStamps extends BuiltInClock {
    public PassingStamps(int self, int processes) {
      super(self, processes);
    }

    @Override
    void hearByPhone(Stamp callersLatest) {
      scalar.receive(callersLatest.time);
    }
  }

  /** A variant with a register that keeps all concurrent writes. */
  public static final class Siblings extends BuiltInClock {
    public Siblings(int self, int processes) {
      super(self, processes, new SiblingRegister(self, processes));
    }
  }

  /** A variant with a register that keeps only the write with the largest stamp. */
  public static final class LastWriterWins extends BuiltInClock {
    public LastWriterWins(int self, int processes) {
      super(self, processes, new LastWriterWinsRegister(self));
    }
  }

  /** The times that both clocks gave an event, and the writes that the register holds after it. */
  public static final class Stamp {
    final long time;
    final long[] vector;
    final Write[] kept;

    Stamp(long time, long[] vector, Write[] kept) {
      this.time = time;
      this.vector = vector;
      this.kept = kept;
    }

    static Stamp of(StampedEvent event) {
      return (Stamp) Objects.requireNonNull(event.stamp);
    }

    /**
     * Returns the write that an event made, or null. If there is a register, each event that
     * receives nothing is a write, and it replaces all that the register held.
     */
    static @Nullable Write writtenIn(StampedEvent event) {
      return event.sender == Step.NOBODY && of(event).kept.length > 0 ? of(event).kept[0] : null;
    }

    String vectorText() {
      return Arrays.stream(vector)
          .mapToObj(Long::toString)
          .collect(Collectors.joining(",", "(", ")"));
    }

    @Override
    public String toString() {
      return kept.length == 0
          ? "m(" + time + ")"
          : Arrays.stream(kept)
              .map(write -> Integer.toString(write.value))
              .collect(Collectors.joining(", ", "{", "}"));
    }
  }

  /** Makes the written values readable: P2's third event writes 302. */
  private static final int VALUES_PER_EVENT = 100;

  final LamportClock scalar = new LamportClock();
  private final int self;
  private final VectorClock vector;
  private final @Nullable Register register;
  private int events;

  public BuiltInClock(int self, int processes) {
    this(self, processes, null);
  }

  private BuiltInClock(int self, int vectorLength, @Nullable Register register) {
    this.self = self;
    vector = VectorClock.folded(self, vectorLength);
    this.register = register;
  }

  @Override
  public Stamp tick() {
    scalar.tick();
    vector.tick();
    if (register != null) {
      register.write(VALUES_PER_EVENT * (events + 1) + self);
    }
    return nextStamp();
  }

  @Override
  public Stamp receive(int from, Stamp stamp) {
    scalar.receive(stamp.time);
    vector.receive(stamp.vector);
    for (Write write : stamp.kept) {
      Objects.requireNonNull(register).receive(write);
    }
    return nextStamp();
  }

  @Override
  public boolean isBefore(Stamp a, Stamp b) {
    return a.time < b.time;
  }

  void hearByPhone(Stamp callersLatest) {}

  /** Returns the present state of the clocks, without ticking them. */
  Stamp present() {
    List<Write> kept = register == null ? List.of() : register.read();
    return new Stamp(scalar.time(), vector.time(), kept.toArray(new Write[0]));
  }

  private Stamp nextStamp() {
    events++;
    return present();
  }
}
