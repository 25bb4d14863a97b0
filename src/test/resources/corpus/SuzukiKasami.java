// options: none; holds. Suzuki-Kasami: the token carries a queue and the requests served.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class SuzukiKasami implements MutexProcess<SuzukiKasami.Message> {
  sealed interface Message {}

  record Request(int number) implements Message {}

  record Token(int[] served, Deque<Integer> queue) implements Message {}

  private final int self;
  private final int[] requested;
  private Token token;
  private boolean wanting;

  public SuzukiKasami(int self, int processes) {
    this.self = self;
    requested = new int[processes];
    if (self == 0) {
      token = new Token(new int[processes], new ArrayDeque<>());
    }
  }

  public void request(Network<Message> network) {
    wanting = true;
    if (token == null) {
      requested[self]++;
      network.broadcast(new Request(requested[self]));
    }
  }

  public void receive(int from, Message message, Network<Message> network) {
    if (message instanceof Request request) {
      requested[from] = Math.max(requested[from], request.number());
      if (token != null && !wanting && isWaiting(from)) {
        pass(from, network);
      }
    } else {
      token = (Token) message;
    }
  }

  public boolean mayEnter() {
    return token != null;
  }

  public void release(Network<Message> network) {
    wanting = false;
    token.served()[self] = requested[self];
    for (int other = 0; other < requested.length; other++) {
      if (isWaiting(other) && !token.queue().contains(other)) {
        token.queue().addLast(other);
      }
    }
    if (!token.queue().isEmpty()) {
      pass(token.queue().removeFirst(), network);
    }
  }

  private boolean isWaiting(int process) {
    return requested[process] == token.served()[process] + 1;
  }

  private void pass(int to, Network<Message> network) {
    network.send(to, token);
    token = null;
  }
}
