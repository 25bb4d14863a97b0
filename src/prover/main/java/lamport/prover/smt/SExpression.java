package lamport.prover.smt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.prover.InputText;
import lamport.prover.Place;

/**
 * An SMT-LIB expression: a symbol, or a list of expressions. Z3's own parser drops names and
 * comments, which the obligations are made from.
 *
 * @param symbol empty for a list
 * @param comment the comment lines directly above a command
 */
record SExpression(String symbol, List<SExpression> parts, String comment, Place place) {
  private static final Pattern TOKEN = Pattern.compile(";[^\\n]*|\\n\\s*\\n|[()]|[^\\s();]+");

  /**
   * The tokens that are allowed. Quoted symbols are not, since Z3 reads {@code |clock|} as {@code
   * clock}, and {@link #withSuffix} would fail to rename it.
   */
  private static final Pattern ATOM = Pattern.compile("-?\\d+|(?!-?\\d|!$)[\\w~!@$%^&*+=<>.?/-]+");

  private static final int MAX_DEPTH = 200;

  static List<SExpression> parse(InputText file) {
    Deque<SExpression> open = new ArrayDeque<>();
    List<SExpression> commands = new ArrayList<>();
    String comment = "";
    int line = 1;
    int counted = 0;
    for (Matcher tokens = TOKEN.matcher(file.text()); tokens.find(); ) {
      String token = tokens.group();
      for (; counted < tokens.start(); counted++) {
        line += file.text().charAt(counted) == '\n' ? 1 : 0;
      }
      Place place = new Place(file.name(), line);
      List<SExpression> parts = open.isEmpty() ? commands : open.element().parts;
      if (token.startsWith("\n") || token.startsWith(";")) {
        comment = token.startsWith("\n") ? "" : comment + token.replaceFirst("^;+", "");
        continue;
      } else if (token.equals("(")) {
        if (open.size() == MAX_DEPTH) {
          throw place.error("this is nested too deeply; split it into several definitions");
        }
        open.push(
            new SExpression("", new ArrayList<>(), open.isEmpty() ? comment.strip() : "", place));
        parts.add(open.element());
      } else if (token.equals(")")) {
        if (open.poll() == null) {
          throw place.error("a ')' closes nothing");
        }
      } else if (ATOM.matcher(token).matches()) {
        parts.add(new SExpression(token, List.of(), "", place));
      } else {
        throw place.error("'" + token + "' is neither a plain name nor a whole number");
      }
      comment = "";
    }
    if (!open.isEmpty()) {
      throw open.getLast().place.error("a '(' is never closed");
    }
    return commands;
  }

  SExpression part(int index) {
    return parts.get(index);
  }

  /** Whether this is a list that starts with the symbol. */
  boolean is(String head) {
    return !parts.isEmpty() && part(0).symbol.equals(head);
  }

  /** The name that a command declares or defines. */
  String name() {
    return part(1).symbol;
  }

  /** Whether this command defines a formula with no parameters. */
  boolean isClaim() {
    return is("define-fun") && part(2).parts.isEmpty() && part(3).symbol.equals("Bool");
  }

  Stream<SExpression> atoms() {
    return symbol.isEmpty() ? parts.stream().flatMap(SExpression::atoms) : Stream.of(this);
  }

  /** The atoms that no quantifier, let or parameter list binds. The term must be well-formed. */
  Stream<SExpression> freeAtoms() {
    if (!is("forall") && !is("exists") && !is("let") && !is("define-fun")) {
      return symbol.isEmpty() ? parts.stream().flatMap(SExpression::freeAtoms) : Stream.of(this);
    }
    List<SExpression> bindings = part(is("define-fun") ? 2 : 1).parts;
    List<String> bound = bindings.stream().map(binding -> binding.part(0).symbol).toList();
    return Stream.concat(
        bindings.stream().flatMap(binding -> binding.part(1).freeAtoms()),
        part(parts.size() - 1).freeAtoms().filter(atom -> !bound.contains(atom.symbol)));
  }

  SExpression withSuffix(String suffix, Set<String> symbols) {
    return new SExpression(
        symbols.contains(symbol) ? symbol + suffix : symbol,
        parts.stream().map(part -> part.withSuffix(suffix, symbols)).toList(),
        comment,
        place);
  }

  @Override
  public String toString() {
    return symbol.isEmpty()
        ? parts.stream().map(SExpression::toString).collect(Collectors.joining(" ", "(", ")"))
        : symbol;
  }
}
