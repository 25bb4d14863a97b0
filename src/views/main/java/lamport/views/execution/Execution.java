package lamport.views.execution;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import lamport.semantics.CausalChain;

/**
 * Named processes, their events, and the messages between those.
 *
 * <p>Events are numbered from 0 in an order in which they could have happened: each comes after the
 * earlier events of its process and after the sends of what it receives. So there is no cycle, and
 * one pass over the events computes any clock.
 */
public final class Execution {
  /** Stands for an event that does not exist. */
  public static final int NONE = CausalChain.NONE;

  /**
   * One event.
   *
   * @param place its position among the events of its process, counted from 1
   * @param previous the event before it in its process, or {@link #NONE}
   */
  public record ExecutionEvent(int id, int process, int place, int previous, String name) {}

  /**
   * One message. A second delivery is another message from the same send.
   *
   * @param to the process that it is for
   * @param receipt the event that receives it, or {@link #NONE}
   * @param outside whether it goes outside the system, like a phone call: it orders its two events,
   *     but carries no Lamport stamp
   */
  public record ExecutionMessage(
      int id, int send, int to, int receipt, String label, boolean outside) {
    public boolean arrives() {
      return receipt != NONE;
    }
  }

  private final List<String> processes;
  private final List<ExecutionEvent> events;
  private final List<ExecutionMessage> messages;
  private final List<List<ExecutionMessage>> received;

  private Execution(ExecutionBuilder builder) {
    processes = builder.processes;
    events = List.copyOf(builder.events);
    messages = List.copyOf(builder.messages);
    received = builder.received.stream().map(List::copyOf).toList();
  }

  public static ExecutionBuilder among(List<String> processes) {
    return new ExecutionBuilder(processes);
  }

  public List<String> processes() {
    return processes;
  }

  public List<ExecutionEvent> events() {
    return events;
  }

  public ExecutionEvent event(int id) {
    return events.get(id);
  }

  /** The number of events. */
  public int size() {
    return events.size();
  }

  public List<ExecutionMessage> messages() {
    return messages;
  }

  public List<ExecutionMessage> receivedBy(int event) {
    return received.get(event);
  }

  /** The event before it in its process, and the sends of what it receives. */
  public IntStream predecessors(int event) {
    IntStream previous = IntStream.of(event(event).previous()).filter(id -> id != NONE);
    return IntStream.concat(previous, receivedBy(event).stream().mapToInt(ExecutionMessage::send));
  }

  /** The paper's ⇒: by stamp, then by process. */
  public Comparator<Integer> totalOrder(ToLongFunction<Integer> stamps) {
    return Comparator.comparingLong(stamps).thenComparingInt(id -> event(id).process());
  }

  /** Takes events in an order in which they could have happened. Its methods return ids. */
  public static final class ExecutionBuilder {
    private final List<String> processes;
    private final List<ExecutionEvent> events = new ArrayList<>();
    private final List<ExecutionMessage> messages = new ArrayList<>();
    private final List<List<ExecutionMessage>> received = new ArrayList<>();
    private final int[] counts;
    private final int[] latest;

    private ExecutionBuilder(List<String> processes) {
      this.processes = List.copyOf(processes);
      counts = new int[processes.size()];
      latest = new int[processes.size()];
    }

    /** The next event of a process, named as in the paper: q3 on Q, and node:3 on node. */
    public int event(int process) {
      String owner = processes.get(process);
      boolean capital = owner.length() == 1 && owner.charAt(0) >= 'A' && owner.charAt(0) <= 'Z';
      String prefix = capital ? "" + Character.toLowerCase(owner.charAt(0)) : owner + ":";
      return event(process, prefix + (counts[process] + 1));
    }

    public int event(int process, String name) {
      int id = events.size();
      int previous = counts[process] == 0 ? NONE : latest[process];
      events.add(new ExecutionEvent(id, process, ++counts[process], previous, name));
      received.add(new ArrayList<>());
      latest[process] = id;
      return id;
    }

    public int message(int send, int receipt, String label) {
      return link(send, receipt, label, false);
    }

    /** Adds a message that goes outside the system, such as a phone call. */
    public int call(int send, int receipt, String label) {
      return link(send, receipt, label, true);
    }

    /** A message that no event receives. */
    public int undelivered(int send, int to, String label) {
      messages.add(new ExecutionMessage(messages.size(), send, to, NONE, label, false));
      return messages.size() - 1;
    }

    public Execution build() {
      return new Execution(this);
    }

    private int link(int send, int receipt, String label, boolean outside) {
      if (send < 0 || send >= receipt) {
        throw new IllegalArgumentException("receipt " + receipt + " must follow send " + send);
      }
      int to = events.get(receipt).process();
      ExecutionMessage message =
          new ExecutionMessage(messages.size(), send, to, receipt, label, outside);
      messages.add(message);
      received.get(receipt).add(message);
      return message.id();
    }
  }
}
