package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import lamport.lab.analyze.PrintedClock.ClockOwner;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A printed line of a known process, with what has been found out about its clocks and messages.
 */
final class PrintedEvent {
  /** A message, as its receipt knows it. */
  record Received(PrintedEvent send, String label) {}

  final PrintedLine line;
  final List<Received> received = new ArrayList<>();

  /** The process's clocks after the event: at most one number and one vector. */
  final List<PrintedClock> own = new ArrayList<>();

  /** The stamp on the message, if the line gives it. */
  @Nullable PrintedClock carried;

  /** Whether it is a receipt with one clock, of which no word says whose it is. */
  boolean isAmbiguous;

  PrintedEvent(PrintedLine line) {
    this.line = line;
    List<PrintedClock> all = line.clocks.isEmpty() ? line.bareVectors : line.clocks;
    for (boolean isVector : List.of(true, false)) {
      List<PrintedClock> clocks = all.stream().filter(one -> one.isVector() == isVector).toList();
      PrintedClock ofProcess = last(clocks, one -> one.owner() == ClockOwner.PROCESS);
      PrintedClock ofMessage = last(clocks, one -> one.owner() == ClockOwner.MESSAGE);
      List<PrintedClock> unsaid =
          clocks.stream().filter(one -> one.owner() == ClockOwner.UNSAID).toList();
      if (ofMessage == null && (ofProcess != null || unsaid.size() > 1)) {
        ofMessage =
            unsaid.stream().min(Comparator.comparing(one -> !one.isCalledStamp())).orElse(null);
      }
      PrintedClock onMessage = ofMessage;
      if (ofProcess == null) {
        ofProcess = last(unsaid, one -> !Objects.equals(one, onMessage));
        isAmbiguous |= ofProcess != null && ofMessage == null && line.receives();
      }
      // Only on a receipt do the two stamps differ.
      Optional.ofNullable(ofProcess != null || line.receives() ? ofProcess : ofMessage)
          .ifPresent(own::add);
      carried = ofMessage != null ? ofMessage : carried;
    }
  }

  /** The stamp that a message from this line carries. */
  @Nullable PrintedClock stampSent() {
    return carried != null && !line.receives() ? carried : last(own, any -> true);
  }

  @Nullable PrintedClock own(boolean isVector) {
    return last(own, one -> one.isVector() == isVector);
  }

  boolean hasClocksOf(PrintedEvent other) {
    return !own.isEmpty()
        && own.stream().allMatch(one -> one.hasValueOf(other.own(one.isVector())));
  }

  private static @Nullable PrintedClock last(
      List<PrintedClock> clocks, Predicate<PrintedClock> test) {
    return clocks.stream().filter(test).reduce((earlier, later) -> later).orElse(null);
  }
}
