import java.util.*;
import lamport.model.*;

/** A solution to the exercise "maekawa": ask the voters one by one, by rising id. */
public class OrderedVoting implements MutexProcess<OrderedVoting.Word> {
  enum Word { REQUEST, VOTE, RELEASE }

  private final int[] quorum;
  private final Deque<Integer> candidates = new ArrayDeque<>();
  private int votes;

  public OrderedVoting(int self, int n) {
    quorum =
        n == 3 ? new int[] {self, (self + 1) % 3}
        : n == 4 ? new int[] {self, self ^ 1, self ^ 2}
        : new int[] {self, (self + 1) % 7, (self + 3) % 7};
    Arrays.sort(quorum);
  }

  public void request(Network<Word> network) {
    network.send(quorum[0], Word.REQUEST);
  }

  public void receive(int from, Word word, Network<Word> network) {
    if (word == Word.REQUEST) {
      candidates.add(from);
    } else if (word == Word.RELEASE) {
      candidates.remove();
    } else if (++votes < quorum.length) {
      network.send(quorum[votes], Word.REQUEST);
    }
    if (word == Word.REQUEST ? candidates.size() == 1 : word == Word.RELEASE && !candidates.isEmpty()) {
      network.send(candidates.peek(), Word.VOTE);
    }
  }

  public boolean mayEnter() {
    return votes == quorum.length;
  }

  public void release(Network<Word> network) {
    votes = 0;
    Arrays.stream(quorum).forEach(voter -> network.send(voter, Word.RELEASE));
  }
}
