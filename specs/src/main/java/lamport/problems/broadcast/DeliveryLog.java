package lamport.problems.broadcast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import lamport.semantics.State;

/**
 * What one process has delivered and issued. The properties of a broadcast read nothing else of it.
 */
final class DeliveryLog {
  final CommandNumbers commands;

  // The two logs double when they are full, so that a long run takes linear time.

  /** The causes of each command that this process has issued, one after the other. */
  private int[] causes = {};

  private int[] delivered = {};
  private int issued;
  private int deliveries;

  /** For each process, the largest n such that this one has delivered its first n commands. */
  final int[] withoutGap;

  DeliveryLog(int processes) {
    commands = new CommandNumbers(processes);
    withoutGap = new int[processes];
  }

  static DeliveryLog of(State state, int process) {
    return (DeliveryLog) state.notes(process);
  }

  /** Whether a process has issued a command of that number. */
  static boolean isIssued(State state, CommandNumbers commands, int command) {
    return commands.isValid(command)
        && commands.count(command) <= of(state, commands.issuer(command)).issued;
  }

  int issued() {
    return issued;
  }

  /** How many of a process's commands happened before this one's command of that count. */
  int causes(int count, int process) {
    return causes[(count - 1) * withoutGap.length + process];
  }

  int deliveries() {
    return deliveries;
  }

  /** The command at a place in its log, from 0. */
  int delivered(int place) {
    return delivered[place];
  }

  /** Whether the log holds exactly the first few commands of each process, once each. */
  boolean isLogWithoutGaps() {
    int count = 0;
    for (int first : withoutGap) {
      count += first;
    }
    return count == deliveries;
  }

  /** Whether a command is among the first {@code places} entries of the log. */
  boolean hasDelivered(int command, int places) {
    for (int place = places - 1; place >= 0; place--) {
      if (delivered[place] == command) {
        return true;
      }
    }
    return false;
  }

  List<String> lines(int from) {
    return Arrays.stream(delivered, from, deliveries)
        .mapToObj(command -> "delivers " + command)
        .collect(Collectors.toList());
  }

  /**
   * Takes how many of each process's commands are its causes, and returns the new command's count.
   */
  int noteIssue(int[] known) {
    int end = (issued + 1) * known.length;
    causes = end > causes.length ? Arrays.copyOf(causes, 2 * end - known.length) : causes;
    System.arraycopy(known, 0, causes, end - known.length, known.length);
    return ++issued;
  }

  void noteDelivery(int command) {
    if (deliveries == delivered.length) {
      delivered = Arrays.copyOf(delivered, 2 * deliveries + 1);
    }
    delivered[deliveries++] = command;
    if (commands.isValid(command)) {
      int issuer = commands.issuer(command);
      while (!isLogWithoutGaps()
          && hasDelivered(commands.of(issuer, withoutGap[issuer] + 1), deliveries)) {
        withoutGap[issuer]++;
      }
    }
  }
}
