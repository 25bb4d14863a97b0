// options: none; holds. Ricart-Agrawala as published, with sequence numbers and no clock.
import lamport.model.*;

@Promises({"I", "III"})
public class RicartNumbers implements MutexProcess<RicartNumbers.Message> {
  static final class Message {
    final boolean isReply;
    final int number;

    Message(boolean isReply, int number) {
      this.isReply = isReply;
      this.number = number;
    }
  }

  private final int me;
  private final boolean[] deferred;
  private int ourNumber;
  private int highestNumber;
  private int replies;
  private boolean requesting;

  public RicartNumbers(int me, int n) {
    this.me = me;
    deferred = new boolean[n];
  }

  @Override
  public void request(Network<Message> net) {
    requesting = true;
    ourNumber = highestNumber + 1;
    replies = 0;
    net.broadcast(new Message(false, ourNumber));
  }

  @Override
  public void receive(int from, Message m, Network<Message> net) {
    if (m.isReply) {
      replies++;
      return;
    }
    highestNumber = Math.max(highestNumber, m.number);
    if (requesting && (m.number > ourNumber || (m.number == ourNumber && from > me))) {
      deferred[from] = true;
    } else {
      net.send(from, new Message(true, m.number));
    }
  }

  @Override
  public boolean mayEnter() {
    return replies == deferred.length - 1;
  }

  @Override
  public void release(Network<Message> net) {
    requesting = false;
    for (int j = 0; j < deferred.length; j++) {
      if (deferred[j]) {
        deferred[j] = false;
        net.send(j, new Message(true, ourNumber));
      }
    }
  }
}
