package lamport.lab.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.Fixtures;
import lamport.io.BadInput;
import lamport.lab.sync.Topology.Arc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopologyFileTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A -> B\nB -> C\nC -> A\nB -> A\n",
        "\uFEFFA <-> B\r\n\r\n  b->C\t# a comment\r\nc --> a",
        "A -- B;\nB → C → A;\nB -> C\n",
        "A ↔ B\rA <- C <- B\r",
        "A B\nB\tC\nC\u00a0A\nB A\n",
        "from,to\n\"A\",\"B\"\nB,C\n,\nC,A\nB,A\n",
        "id,from,to,note\n1,A,B,\"fast, new\"\n2,B,C,\n3,C,A,see #4\n4,B,A,C -> B later\n",
        "Source\tTarget\tType\nA\tB\tDirected\nB\tC\nC\tA\nB\tA\n",
        "```csv\nA,B\nB,C\nC,A\nB,A\n```\n",
        "Source;Target\nA;B\nB;C\nC;A\nB;A\n",
        "Our lab\nto,from\nA <-> B\nC,B\nA,C\n",
        "My graph\n========\nA <-> B -> C -> A\n",
        "A ring of three, with a chord\nA <-> B -> C -> A\n",
      })
  void everyWayOfTypingItGivesTheSameGraph(String text) {
    Topology graph = read(text);
    assertThat(graph.clocks()).containsExactly("A", "B", "C");
    assertThat(graph.arcs())
        .containsExactly(new Arc(0, 1), new Arc(1, 0), new Arc(1, 2), new Arc(2, 0));
    assertThat(graph.diameter()).isEqualTo(2);
  }

  @Test
  void aTitleIsNotSkippedInSilence() {
    read("\nOur lab\nnode-1 <-> node-2\n");
    assertThat(notes)
        .singleElement()
        .asString()
        .endsWith("graph.txt:2: taken as a title: 'Our lab'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A -> B/B -> C        | not strongly connected: no path leads from B to A",
        "A <-> B/C <-> D      | no path leads from A to C",
        "X A/A B/B A          | no path leads from A to X",
        "A B 0.5/B A/A C/C A  | graph.txt:1: 'A B 0.5' is not an arc",
        "X Y/A B/B A          | graph.txt:1: 'X Y' is either a title",
        "from,to,μ/A,B,1/B,A,1 | graph.txt:2: the column 'μ' cannot be used",
        "from,to,type/A,B,Undirected | graph.txt:2: the column 'type' cannot be used",
        "from,to              | it has no arc",
        "A <-> B/B ->         | graph.txt:2: 'B ->' is not an arc",
        "A <-> B/A -> B, C    | graph.txt:2: 'A -> B, C' is not an arc",
        "A <-> B/C            | graph.txt:2: 'C' is not an arc",
        "A <-> B/B ~> A       | graph.txt:2: 'B ~> A' is not an arc",
        "B ~> A/A -> B        | graph.txt:1: 'B ~> A' is not an arc",
        "A <-> B/A -> a       | graph.txt:2: A sends to itself",
        "/ /                  | it has no arc",
      })
  void whatIsWrongIsNamed(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void theLimitOnClocksIsExact() {
    assertThat(read(line(Topology.MOST_CLOCKS)).diameter()).isEqualTo(Topology.MOST_CLOCKS - 1);
    assertThatThrownBy(() -> read(line(Topology.MOST_CLOCKS + 1)))
        .hasMessageContaining("graph.txt:1000: a graph takes at most 1000 clocks");
  }

  private static String line(int clocks) {
    return IntStream.range(1, clocks)
        .mapToObj(clock -> clock + " <-> " + (clock + 1) + "\n")
        .collect(Collectors.joining());
  }

  private Topology read(String text) {
    return TopologyFile.read(Fixtures.write(folder.resolve("graph.txt"), text), notes::add);
  }
}
