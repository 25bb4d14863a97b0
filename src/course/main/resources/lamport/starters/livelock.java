import lamport.model.MutexProcess;
import lamport.model.Network;

/**
 * Exercise: ask everyone, and ask again whoever says no. Nobody is ever stuck, and yet condition III
 * fails. Find out why, and repair it without a clock.
 */
public class Starter implements MutexProcess<Starter.Word> {
  enum Word {
    ASK,
    YES,
    NO
  }

  private final int self;
  private final int others;
  private boolean wants;
  private int yeses;

  public Starter(int self, int processes) {
    this.self = self;
    this.others = processes - 1;
  }

  @Override
  public void request(Network<Word> network) {
    wants = true;
    network.broadcast(Word.ASK);
  }

  @Override
  public void receive(int from, Word word, Network<Word> network) {
    if (word == Word.ASK) {
      network.send(from, wants ? Word.NO : Word.YES);
    } else if (word == Word.NO) {
      network.send(from, Word.ASK);
    } else {
      yeses++;
    }
  }

  @Override
  public boolean mayEnter() {
    return yeses == others;
  }

  @Override
  public void release(Network<Word> network) {
    wants = false;
    yeses = 0;
  }
}
