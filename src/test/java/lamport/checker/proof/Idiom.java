package lamport.checker.proof;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lamport.Fixtures;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;

/** A few lines of Java, put into the holes of a small protocol. */
record Idiom(String title, String source) {
  private static final String PROTOCOL =
      """
      import java.util.*;
      import java.util.concurrent.atomic.*;
      import java.util.stream.*;
      import lamport.model.*;

      public class Sample implements MutexProcess<Long> {
        final int self, n;
        long clock, x;
        boolean flag;
        <fields>
        public Sample(int self, int n) { this.self = self; this.n = n;
          <start>
        }
        public void request(Network<Long> net) { net.broadcast(++clock); }
        public void receive(int from, Long boxed, Network<Long> net) { long stamp = boxed;
          clock = Math.max(clock, stamp) + 1;
          <receive>
        }
        public boolean mayEnter() { return true; }
        public void release(Network<Long> net) {
          <release>
        }
      }
      """;

  static List<Idiom> allIn(String file) {
    String text = Fixtures.read(Fixtures.RESOURCES.resolve("translation").resolve(file));
    return Stream.of(text.split("\n== ")).skip(1).map(Idiom::parse).toList();
  }

  private static Idiom parse(String section) {
    List<String> lines = section.strip().lines().toList();
    String source = PROTOCOL;
    for (String line : lines.subList(1, lines.size())) {
      String[] holeAndCode = line.split(": ", 2);
      source = source.replace("<" + holeAndCode[0] + ">", holeAndCode[1]);
    }
    return new Idiom(lines.get(0), source.replaceAll("<(fields|start|receive|release)>", ""));
  }

  Subject load(Path folder) {
    Path file = Fixtures.write(folder.resolve("Sample.java"), source);
    ProtocolChoice any = new ProtocolChoice(null, null, null, false, note -> {});
    return Submission.load(List.of(file), List.of(), any, SpecChoice.OWN);
  }

  @Override
  public String toString() {
    return title;
  }
}
