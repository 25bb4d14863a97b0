package lamport.junit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import lamport.model.MutexProcess;
import lamport.model.Network;

/** A central queue whose clients forget to give up their grant. Its messages hold a list. */
final class Forgetful implements MutexProcess<Forgetful.Note> {
  record Note(String word, List<Integer> senders) {}

  private final Queue<Integer> queue = new ArrayDeque<>();
  private final int self;
  private boolean granted;

  Forgetful(int self, int processes) {
    this.self = self;
  }

  @Override
  public void request(Network<Note> network) {
    System.out.println("request of P" + self);
    send(0, "ask", network);
  }

  @Override
  public boolean mayEnter() {
    return granted;
  }

  @Override
  public void release(Network<Note> network) {
    System.out.println("release of P" + self);
    send(0, "done", network);
  }

  @Override
  public void receive(int from, Note note, Network<Note> network) {
    String word = note.word();
    System.out.println(word + " at P" + self); // The breakpoint.
    switch (word) {
      case "go" -> granted = true;
      case "ask" -> {
        queue.add(from);
        if (queue.size() == 1) {
          send(from, "go", network);
        }
      }
      default -> {
        queue.remove();
        if (!queue.isEmpty()) {
          send(queue.peek(), "go", network);
        }
      }
    }
  }

  private void send(int to, String word, Network<Note> network) {
    network.send(to, new Note(word, new ArrayList<>(List.of(self))));
  }
}
