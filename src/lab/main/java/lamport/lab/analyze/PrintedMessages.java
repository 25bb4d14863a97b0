package lamport.lab.analyze;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import lamport.lab.analyze.PrintedEvent.Received;
import lamport.lab.analyze.PrintedLine.Transfer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Pairs the receipts in a program's output with its sends. A program reuses names such as REQUEST,
 * so the stamp that a message carried decides, and otherwise the order on its channel.
 */
final class PrintedMessages {
  /** A message that was sent and is not yet received. The addressee is "" if it was not named. */
  record Posted(PrintedEvent send, String name, String to, boolean isBroadcast) {}

  private final NumberedLines source;
  private final List<PrintedEvent> events;
  private final Function<PrintedEvent, List<Long>> vectors;
  private final Set<String> sentNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> receivedNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /** By receiver and name, and then by sender, the oldest first. */
  private final Map<List<String>, Map<String, Deque<Posted>>> channels = new LinkedHashMap<>();

  private final List<String> processes;

  /** {@code vectors} gives an event's vector in the order of the processes, or an empty list. */
  PrintedMessages(
      NumberedLines source,
      List<String> processes,
      List<PrintedEvent> events,
      Function<PrintedEvent, List<Long>> vectors) {
    this.source = source;
    this.processes = processes;
    this.events = events;
    this.vectors = vectors;
  }

  void pair() {
    events.forEach(
        event ->
            event.line.transfers.forEach(
                one -> (one.sends ? sentNames : receivedNames).add(one.message)));
    if (receivedNames.isEmpty() && events.stream().anyMatch(event -> event.own(true) != null)) {
      inferFromVectors();
      return;
    }
    Map<String, PrintedEvent> previous = new HashMap<>();
    events.forEach(event -> post(event, previous.put(event.line.process, event)));
    for (PrintedEvent event : events) {
      event.line.transfers.stream().filter(one -> !one.sends).forEach(one -> receive(event, one));
    }
    settleAmbiguousStamps();
  }

  List<Posted> unreceived() {
    return channels.values().stream()
        .flatMap(bySender -> bySender.values().stream())
        .flatMap(Deque::stream)
        .toList();
  }

  /** Whether no line receives any message of this name. Then the program may not print those. */
  boolean isNeverReceived(String name) {
    return !receivedNames.contains(name) && receivedNames.stream().allMatch(sentNames::contains);
  }

  private void post(PrintedEvent event, @Nullable PrintedEvent previous) {
    List<String> senders = new ArrayList<>();
    for (Transfer transfer : event.line.transfers) {
      if (!transfer.sends) {
        senders.addAll(transfer.peers);
        continue;
      }
      // In "received REQUEST from P2, sending REPLY" the reply goes to P2.
      List<String> named = transfer.peers.isEmpty() ? senders : transfer.peers;
      for (String to : named.isEmpty() ? processes : named) {
        Deque<Posted> channel =
            channel(to, transfer.message)
                .computeIfAbsent(event.line.process, first -> new ArrayDeque<>());
        // "broadcasts REQUEST" may be followed by a line for each copy, which takes its place.
        Posted last = channel.peekLast();
        if (last != null
            && previous != null
            && last.to.isEmpty()
            && !named.isEmpty()
            && last.name.equalsIgnoreCase(transfer.message)
            && isUnbroken(last.send, event)) {
          channel.removeLast();
        }
        channel.add(
            new Posted(event, transfer.message, named.isEmpty() ? "" : to, transfer.isBroadcast));
      }
    }
  }

  /** Whether two sends have the same stamp on their messages, or none. */
  private static boolean isUnbroken(PrintedEvent heading, PrintedEvent copy) {
    PrintedClock stamp = heading.stampSent();
    return stamp == null || copy.stampSent() == null || stamp.hasValueOf(copy.stampSent());
  }

  /** A name that only sends or only receipts use, as "got the answer", tells no messages apart. */
  private Map<String, Deque<Posted>> channel(String to, String name) {
    String key =
        sentNames.contains(name) && receivedNames.contains(name)
            ? name.toLowerCase(Locale.ROOT)
            : "";
    return channels.computeIfAbsent(List.of(to, key), first -> new TreeMap<>());
  }

  private void receive(PrintedEvent event, Transfer receipt) {
    PrintedLine line = event.line;
    Map<String, Deque<Posted>> bySender = channel(line.process, receipt.message);
    List<Posted> fitting = new ArrayList<>();
    for (Map.Entry<String, Deque<Posted>> from : bySender.entrySet()) {
      Deque<Posted> channel = from.getValue();
      boolean isNamed = receipt.peers.contains(from.getKey());
      if (!channel.isEmpty()
          && (isNamed || (receipt.peers.isEmpty() && !from.getKey().equals(line.process)))) {
        fitting.add(next(channel, event));
      }
    }
    if (fitting.size() > 1 && receipt.peers.isEmpty()) {
      fitting.removeIf(one -> !isShownByClocks(one.send, event));
      if (fitting.size() != 1) {
        throw source.error(
            line.number,
            "this does not say who sent it; print a receipt as in 'received REQUEST from P2'");
      }
    } else if (fitting.isEmpty()) {
      String from = receipt.peers.isEmpty() ? "" : " from " + String.join(", ", receipt.peers);
      throw source.error(
          line.number,
          "this is a receipt with no send: no further line sends %s%s to %s. If the sender has a log of its own, name that too; a send is printed as in 'sent REQUEST to P2'"
              .formatted(
                  receipt.message.isEmpty() ? "a message" : receipt.message, from, line.process));
    }
    for (Posted one : fitting) {
      bySender.getOrDefault(one.send.line.process, new ArrayDeque<>()).remove(one);
      event.received.add(new Received(one.send, one.name));
    }
  }

  /** The message whose stamp the receipt carried, or else the oldest if that surely was for it. */
  private Posted next(Deque<Posted> channel, PrintedEvent receipt) {
    Posted oldest = channel.getFirst();
    boolean mayBeAnothers =
        oldest.to.isEmpty() && !oldest.isBroadcast && processes.size() > 2 && channel.size() > 1;
    if (receipt.carried == null && !mayBeAnothers) {
      return oldest;
    }
    Posted shown =
        channel.stream().filter(one -> isShownByClocks(one.send, receipt)).findFirst().orElse(null);
    if (shown == null && mayBeAnothers) {
      throw source.error(
          oldest.send.line.number,
          "this does not say whom it is sent to; print a send as in 'sent REQUEST to P2', or say 'broadcast'");
    }
    return shown == null ? oldest : shown;
  }

  private boolean isShownByClocks(PrintedEvent send, PrintedEvent receipt) {
    PrintedClock carried = receipt.carried;
    List<Long> sent = vectors.apply(send);
    List<Long> known = vectors.apply(receipt);
    int sender = processes.indexOf(send.line.process);
    return carried != null
        ? carried.hasValueOf(send.stampSent())
        : !sent.isEmpty() && !known.isEmpty() && sent.get(sender).equals(known.get(sender));
  }

  /**
   * A receipt's own stamp is always above its message's. So if every unexplained stamp equals that
   * of the send, they are the messages', unless the program forgets to add 1. Later stamps tell.
   */
  private void settleAmbiguousStamps() {
    List<PrintedEvent> open =
        events.stream().filter(event -> event.isAmbiguous && event.received.size() == 1).toList();
    if (open.isEmpty()) {
      return;
    }
    String first = source.shortPlace(open.get(0).line.number);
    if (!open.stream()
        .allMatch(event -> event.own.get(0).hasValueOf(event.received.get(0).send().stampSent()))) {
      if (open.get(0).own.get(0).isCalledStamp()) {
        source.warnings.add(
            "the timestamp of a receipt, as on "
                + first
                + ", was taken as the receiver's, since not all equal their messages'");
      }
      return;
    }
    Map<String, PrintedClock> latest = new HashMap<>();
    boolean isConfirmed = false;
    for (PrintedEvent event : events) {
      PrintedClock carried = latest.get(event.line.process);
      if (event.isAmbiguous) {
        latest.put(event.line.process, event.own.get(0));
      } else if (carried != null
          && !event.own.isEmpty()
          && (!event.line.transfers.isEmpty() || event.line.isLocalEvent)) {
        // The receipt is above the message's stamp, and a later event is above the receipt.
        if (!carried.isVector()
            && event.own.get(event.own.size() - 1).entries().get(0)
                < carried.entries().get(0) + 2) {
          return;
        }
        isConfirmed = true;
      }
    }
    open.forEach(event -> event.own.clear());
    String equal = "Each receipt, as on " + first + ", shows the stamp of its send.";
    if (isConfirmed) {
      source.warnings.add(
          equal + " So those were taken as the messages' stamps, and not the receivers'");
    } else {
      source.doubt =
          equal
              + " That is right for the message's stamp and wrong for the receiver's, and the log does not say which it is. Print it as in 'with timestamp 3, clock=4'.";
    }
  }

  /** An entry that has risen points to the send, unless another such send already knew of it. */
  private void inferFromVectors() {
    Map<List<Object>, PrintedEvent> byOwnEntry = new HashMap<>();
    Map<String, List<Long>> latest = new HashMap<>();
    List<PrintedEvent> stamped =
        events.stream().filter(event -> !vectors.apply(event).isEmpty()).toList();
    for (PrintedEvent event : stamped) {
      int own = processes.indexOf(event.line.process);
      byOwnEntry.putIfAbsent(List.of(own, vectors.apply(event).get(own)), event);
    }
    for (PrintedEvent event : stamped) {
      List<Long> vector = vectors.apply(event);
      List<Long> before = latest.put(event.line.process, vector);
      Map<Integer, PrintedEvent> sends = new TreeMap<>();
      for (int p = 0; p < vector.size(); p++) {
        PrintedEvent send = byOwnEntry.get(List.<Object>of(p, vector.get(p)));
        if (processes.get(p).equals(event.line.process)
            || vector.get(p) <= (before == null ? 0 : before.get(p))) {
          continue;
        } else if (send == null) {
          throw source.error(
              event.line.number,
              "this is a receipt with no send: its vector names event %s of %s, which no line has"
                  .formatted(vector.get(p), processes.get(p)));
        }
        sends.put(p, send);
      }
      sends.forEach(
          (p, send) -> {
            if (sends.values().stream()
                .noneMatch(
                    other -> !other.equals(send) && vectors.apply(other).get(p) >= vector.get(p))) {
              event.received.add(new Received(send, ""));
            }
          });
    }
  }
}
