import java.util.ArrayList;
import java.util.List;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Processes;
import lamport.model.Promises;

/**
 * Exercise: Maekawa's voting. Each process has one vote, and enters with the votes of its quorum.
 * Any two quorums meet, so no two hold at once. But it can deadlock.
 */
@Promises({"I", "III"})
@Processes({3, 4, 7})
public class Starter implements MutexProcess<Starter.Word> {
  enum Word {
    REQUEST,
    VOTE,
    RELEASE
  }

  private final List<Integer> quorum = new ArrayList<>();
  private int votes;

  /** Who has asked for this process's vote. The first has it. */
  private final List<Integer> candidates = new ArrayList<>();

  public Starter(int self, int processes) {
    quorum.add(self);
    if (processes == 3) {
      quorum.add((self + 1) % 3);
    } else if (processes == 4) {
      quorum.addAll(List.of(self ^ 1, self ^ 2)); // Its row and its column in a square.
    } else {
      quorum.addAll(List.of((self + 1) % 7, (self + 3) % 7));
    }
  }

  @Override
  public void request(Network<Word> network) {
    for (int voter : quorum) {
      network.send(voter, Word.REQUEST);
    }
  }

  @Override
  public void receive(int from, Word word, Network<Word> network) {
    if (word == Word.VOTE) {
      votes++;
    } else if (word == Word.REQUEST) {
      candidates.add(from);
      if (candidates.size() == 1) {
        network.send(from, Word.VOTE);
      }
    } else {
      candidates.remove(0);
      if (!candidates.isEmpty()) {
        network.send(candidates.get(0), Word.VOTE);
      }
    }
  }

  @Override
  public boolean mayEnter() {
    return votes == quorum.size();
  }

  @Override
  public void release(Network<Word> network) {
    votes = 0;
    for (int voter : quorum) {
      network.send(voter, Word.RELEASE);
    }
  }
}
