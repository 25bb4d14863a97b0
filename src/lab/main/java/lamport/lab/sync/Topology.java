package lamport.lab.sync;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.io.BadInput;

/** Who sends to whom: a strongly connected graph of named clocks. */
public final class Topology {
  public static final int MOST_CLOCKS = 1_000;
  private static final int UNREACHED = -1;

  /** A one-way channel. */
  public record Arc(int from, int to) {}

  private final String name;
  private final List<String> clocks;
  private final List<Arc> arcs;
  private final int[][] distances;

  /** Drops repeated arcs and sorts the rest, so that a run depends on the graph alone. */
  public Topology(String name, List<String> clocks, Collection<Arc> arcs) {
    requireSize(name, clocks.size());
    this.name = name;
    this.clocks = List.copyOf(clocks);
    this.arcs =
        arcs.stream()
            .distinct()
            .sorted(Comparator.comparingInt(Arc::from).thenComparingInt(Arc::to))
            .toList();
    distances = distances(clocks.size(), this.arcs);
    for (int from = 0; from < clocks.size(); from++) {
      for (int to = 0; to < clocks.size(); to++) {
        if (distances[from][to] == UNREACHED) {
          throw new BadInput(
              ("%s: the graph is not strongly connected: no path leads from %s to %s, so nothing"
                      + " bounds their skew. Arcs are one-way; write A <-> B for both ways")
                  .formatted(name, clocks.get(from), clocks.get(to)));
        }
      }
    }
  }

  /** One-way, so its diameter is one less than its size. */
  public static Topology ring(int size) {
    return numbered("ring", size, (from, to) -> to == (from + 1) % size);
  }

  /** Each clock sends to both its neighbours. */
  public static Topology line(int size) {
    return numbered("line", size, (from, to) -> Math.abs(from - to) == 1);
  }

  public static Topology complete(int size) {
    return numbered("complete", size, (from, to) -> from != to);
  }

  public String name() {
    return name;
  }

  public List<String> clocks() {
    return clocks;
  }

  public int size() {
    return clocks.size();
  }

  public List<Arc> arcs() {
    return arcs;
  }

  /** The fewest arcs that lead from one clock to another. */
  int distance(int from, int to) {
    return distances[from][to];
  }

  /** The distance to the farthest clock. */
  int eccentricity(int from) {
    return Arrays.stream(distances[from]).max().orElseThrow();
  }

  public int diameter() {
    return IntStream.range(0, size()).map(this::eccentricity).max().orElseThrow();
  }

  private interface EdgeRule {
    boolean joins(int from, int to);
  }

  private static Topology numbered(String name, int size, EdgeRule shape) {
    requireSize(name, size);
    List<Arc> arcs = new ArrayList<>();
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        if (shape.joins(from, to)) {
          arcs.add(new Arc(from, to));
        }
      }
    }
    return new Topology(name, IntStream.range(0, size).mapToObj(p -> "P" + p).toList(), arcs);
  }

  private static void requireSize(String name, int size) {
    if (size < 2 || size > MOST_CLOCKS) {
      throw new BadInput(name + ": a graph takes 2 to " + MOST_CLOCKS + " clocks, not " + size);
    }
  }

  private static int[][] distances(int size, List<Arc> arcs) {
    List<List<Integer>> successors =
        Stream.<List<Integer>>generate(ArrayList::new).limit(size).toList();
    arcs.forEach(arc -> successors.get(arc.from()).add(arc.to()));
    int[][] distances = new int[size][size];
    for (int source = 0; source < size; source++) {
      int[] row = distances[source];
      Arrays.fill(row, UNREACHED);
      row[source] = 0;
      Queue<Integer> frontier = new ArrayDeque<>(List.of(source));
      for (int reached = 1; reached < size && !frontier.isEmpty(); ) {
        int from = frontier.remove();
        for (int to : successors.get(from)) {
          if (row[to] == UNREACHED) {
            row[to] = row[from] + 1;
            frontier.add(to);
            reached++;
          }
        }
      }
    }
    return distances;
  }
}
