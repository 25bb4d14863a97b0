package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import lamport.lab.analyze.ParsedEvent.Arrival;
import lamport.lab.analyze.ParsedEvent.Undelivered;

/** Pairs the lines that send a message with those that receive it. */
final class NamedMessages {
  /**
   * A send or a receipt.
   *
   * @param peer the process at the other end, or "" if none is named
   * @param place which of the peer's events is the send, counted from 1; 0 if that is not said
   */
  record MessageEnd(ParsedEvent event, String message, String peer, long place, int line) {
    MessageEnd with(String otherPeer) {
      return new MessageEnd(event, message, otherPeer, place, line);
    }

    String process() {
      return event.process;
    }

    boolean admits(MessageEnd other) {
      return peer.isEmpty() || peer.equalsIgnoreCase(other.process());
    }
  }

  private record Delivery(MessageEnd send, String to) {}

  private final NumberedLines source;
  private final Map<String, List<MessageEnd>> sends = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<MessageEnd> receipts = new ArrayList<>();
  private final Set<Delivery> deliveries = new HashSet<>();

  NamedMessages(NumberedLines source) {
    this.source = source;
  }

  void send(MessageEnd send) {
    sends.computeIfAbsent(send.message(), absent -> new ArrayList<>()).add(send);
  }

  void receive(MessageEnd receipt) {
    receipts.add(receipt);
  }

  void connect(List<String> processes, Function<String, List<ParsedEvent>> histories) {
    Set<MessageEnd> received = new HashSet<>();
    for (MessageEnd receipt : receipts) {
      MessageEnd send = sendOf(receipt, histories);
      received.add(send);
      deliveries.add(new Delivery(send, receipt.process()));
      receipt.event().receive(new Arrival(send.event(), send.message(), receipt.line()));
    }
    Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    processes.forEach(process -> numbers.put(process, numbers.size()));
    for (MessageEnd send : sends.values().stream().flatMap(List::stream).toList()) {
      Integer to = numbers.get(send.peer());
      if (to != null && !received.contains(send)) {
        send.event().undelivered.add(new Undelivered(to, send.message()));
      }
    }
  }

  private MessageEnd sendOf(MessageEnd receipt, Function<String, List<ParsedEvent>> histories) {
    List<MessageEnd> fitting =
        sends.getOrDefault(receipt.message(), List.of()).stream()
            .filter(send -> send.admits(receipt) && receipt.admits(send))
            .filter(
                send ->
                    receipt.place() == 0
                        || histories.apply(send.process()).indexOf(send.event()) + 1
                            == receipt.place())
            .toList();
    if (fitting.isEmpty()) {
      String sender = receipt.peer().isEmpty() ? "" : " from " + receipt.peer();
      String what = receipt.message() + sender + " to " + receipt.process();
      throw source.error(receipt.line(), "this is a receipt with no send: no line sends " + what);
    } else if (fitting.size() == 1) {
      return fitting.get(0);
    }
    // A sender may reuse a message's name once an earlier line has received that message.
    List<MessageEnd> onTheirWay =
        fitting.stream()
            .filter(send -> send.line() < receipt.line())
            .filter(send -> !deliveries.contains(new Delivery(send, receipt.process())))
            .toList();
    if (onTheirWay.size() != 1
        || fitting.stream().map(MessageEnd::process).distinct().count() > 1) {
      throw source.error(
          receipt.line(),
          "%s is sent on lines %s and %s; give each message a name of its own, or write 'from event 2 of P'"
              .formatted(receipt.message(), fitting.get(0).line(), fitting.get(1).line()));
    }
    return onTheirWay.get(0);
  }
}
