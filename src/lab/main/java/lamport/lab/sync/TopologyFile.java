package lamport.lab.sync;

import static lamport.lab.sync.EdgeTable.SOURCES;
import static lamport.lab.sync.EdgeTable.TARGETS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.lab.sync.Topology.Arc;
import lamport.lab.syntax.Tokens;

/**
 * Reads a graph that somebody typed: lines such as {@code A -> B -> C}, {@code A <-> B} or {@code A
 * B}, with comments after #, and perhaps a title or a table's header on top.
 */
public final class TopologyFile {
  private static final int MOST_BYTES = 16 << 20;
  private static final int MOST_LINES_ABOVE_HEADER = 10;
  private static final int LONGEST_QUOTE = 60;

  /**
   * A line's names and the arrows between them. A line such as "A B" has no arrows.
   *
   * @param isArc whether it is two names, or names with one arrow between each two
   */
  private record GraphLine(
      int number, String text, List<String> names, List<String> arrows, boolean isArc) {
    boolean isHeader() {
      return names.stream().map(TopologyFile::key).anyMatch(SOURCES::contains)
          && names.stream().map(TopologyFile::key).anyMatch(TARGETS::contains)
          && names.size() == 2;
    }
  }

  private final Path file;
  private final List<String> clocks = new ArrayList<>();
  private final Map<String, Integer> ids = new HashMap<>();
  private final List<Arc> arcs = new ArrayList<>();

  private TopologyFile(Path file) {
    this.file = file;
  }

  /**
   * Reads the graph. {@code notes} is told of each line that is skipped as a title, and of the
   * first clock if the receivers' column comes first.
   */
  public static Topology read(Path file, Consumer<String> notes) {
    List<GraphLine> lines = lines(file);
    int first = firstAfterTitles(lines);
    List<GraphLine> body = lines.subList(first, lines.size());
    boolean hasHeader = first > 0 && lines.get(first - 1).isHeader();
    TopologyFile reader = new TopologyFile(file);
    for (GraphLine title : lines.subList(0, hasHeader ? first - 1 : first)) {
      reader.requirePlainTitle(title, hasHeader ? List.of() : body);
      notes.accept(file + ":" + title.number() + ": taken as a title: " + quote(title));
    }
    boolean backwards = hasHeader && TARGETS.contains(key(lines.get(first - 1).names().get(0)));
    body.forEach(line -> reader.add(line, backwards ? "←" : "→"));
    if (reader.arcs.isEmpty()) {
      throw new BadInput(file + ": it has no arc; write one on each line, as in A -> B");
    }
    if (backwards) {
      notes.accept(
          file + ": the receivers come first, so the first clock is " + reader.clocks.get(0));
    }
    return new Topology(file.toString(), reader.clocks, reader.arcs);
  }

  private static List<GraphLine> lines(Path file) {
    Optional<EdgeTable> table = Optional.empty();
    List<GraphLine> lines = new ArrayList<>();
    int number = 0;
    for (String raw : TextFiles.read(file, MOST_BYTES).lines().toList()) {
      number++;
      String text = raw.replaceFirst("(#|//|```).*", "");
      if (table.isPresent() && !text.isBlank()) {
        table.get().requireOnlyRemarks(raw, file, number);
      } else if (table.isEmpty() && lines.size() < MOST_LINES_ABOVE_HEADER) {
        table = EdgeTable.ofHeader(text);
      }
      GraphLine line =
          parse(Tokens.ofTyped(table.map(edges -> edges.endsOf(raw)).orElse(raw), number));
      // Skip blank lines, and lines that only underline a title.
      if (!line.names().isEmpty()) {
        lines.add(line);
      }
    }
    return lines;
  }

  private static GraphLine parse(Tokens line) {
    List<String> names = new ArrayList<>();
    List<String> arrows = new ArrayList<>();
    boolean alternates = true;
    boolean hasStray = false;
    while (line.take(",|;* !END")) {
      int start = line.position();
      if (line.take("→|←|↔|--")) {
        arrows.add(line.peek(-1));
        alternates &= names.size() == arrows.size();
      } else if (line.take("WORD")) {
        // A name may have several parts, as node-1 and 10.0.0.1:80 have.
        line.repeat(() -> line.isJoined() && line.take(".|:|-|WORD"));
        names.add(line.since(start));
      } else {
        hasStray = !line.next().isEmpty();
      }
    }
    boolean isArc = !hasStray && alternates && names.size() == Math.max(arrows.size(), 1) + 1;
    return new GraphLine(line.line, line.toString(), names, arrows, isArc);
  }

  /**
   * Returns the index of the first line below the titles and the header. A title has no arrow, and
   * few of its words occur on later lines: neither of two words, or under half of more. In a
   * strongly connected graph the names of the first arc do occur again, so that no arc is mistaken
   * for a title.
   */
  private static int firstAfterTitles(List<GraphLine> lines) {
    Map<String, Integer> lastUse = new HashMap<>();
    lines.forEach(line -> line.names().forEach(name -> lastUse.put(key(name), line.number())));
    for (int at = 0; at < lines.size(); at++) {
      GraphLine line = lines.get(at);
      int words = line.names().size();
      long again =
          line.names().stream()
              .filter(name -> lastUse.getOrDefault(key(name), 0) > line.number())
              .count();
      boolean mayBeArc = words == 2 ? again > 0 : again > 1 && 2 * again >= words;
      if (!line.arrows().isEmpty() || mayBeArc || (at == lines.size() - 1 && !line.isHeader())) {
        return at;
      } else if (line.isHeader()) {
        return at + 1;
      }
    }
    return 0;
  }

  /** Refuses a title of two words above lines like "A B", since it might be an unconnected arc. */
  private void requirePlainTitle(GraphLine title, List<GraphLine> below) {
    if (title.names().size() == 2 && below.stream().anyMatch(line -> line.arrows().isEmpty())) {
      throw failure(
          title,
          quote(title)
              + " is either a title, which needs a # before it here, or an arc that leaves the"
              + " graph not strongly connected");
    }
  }

  private void add(GraphLine line, String impliedArrow) {
    List<String> arrows = line.arrows().isEmpty() ? List.of(impliedArrow) : line.arrows();
    if (!line.isArc()) {
      throw failure(
          line,
          quote(line)
              + " is not an arc. Write A -> B, A <-> B or A B, with one word for each clock;"
              + " a comment starts with #");
    }
    for (int at = 0; at < arrows.size(); at++) {
      int left = idOf(line.names().get(at), line);
      int right = idOf(line.names().get(at + 1), line);
      if (left == right) {
        throw failure(line, clocks.get(left) + " sends to itself; letter case makes no difference");
      }
      if (!arrows.get(at).equals("←")) {
        arcs.add(new Arc(left, right));
      }
      if (!arrows.get(at).equals("→")) {
        arcs.add(new Arc(right, left));
      }
    }
  }

  private int idOf(String name, GraphLine line) {
    int id = ids.computeIfAbsent(key(name), unseen -> clocks.size());
    if (id == Topology.MOST_CLOCKS) {
      throw failure(line, "a graph takes at most " + Topology.MOST_CLOCKS + " clocks");
    } else if (id == clocks.size()) {
      clocks.add(name);
    }
    return id;
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static String quote(GraphLine line) {
    String text = line.text();
    boolean isLong = text.length() > LONGEST_QUOTE;
    return "'" + (isLong ? text.substring(0, LONGEST_QUOTE) + "…" : text) + "'";
  }

  private BadInput failure(GraphLine line, String why) {
    return new BadInput(file + ":" + line.number() + ": " + why);
  }
}
