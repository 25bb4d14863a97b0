// options: none; holds. Raymond's token on a binary tree.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class Raymond implements MutexProcess<Raymond.Message> {
  enum Message { REQUEST, PRIVILEGE }

  private final int self;
  private final Deque<Integer> queue = new ArrayDeque<>();
  private int holder;
  private boolean using;
  private boolean asked;

  public Raymond(int self, int processes) {
    this.self = self;
    holder = (self - 1) / 2;
  }

  public void request(Network<Message> network) {
    queue.addLast(self);
    advance(network);
  }

  public void receive(int from, Message message, Network<Message> network) {
    switch (message) {
      case REQUEST -> queue.addLast(from);
      case PRIVILEGE -> holder = self;
    }
    advance(network);
  }

  public boolean mayEnter() {
    return using;
  }

  public void release(Network<Message> network) {
    using = false;
    advance(network);
  }

  private void advance(Network<Message> network) {
    if (holder == self && !using && !queue.isEmpty()) {
      holder = queue.pollFirst();
      asked = false;
      if (holder == self) {
        using = true;
      } else {
        network.send(holder, Message.PRIVILEGE);
      }
    }
    if (holder != self && !queue.isEmpty() && !asked) {
      network.send(holder, Message.REQUEST);
      asked = true;
    }
  }
}
