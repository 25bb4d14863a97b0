package lamport.prover.inference;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.StepQuery;
import lamport.prover.protocol.SymbolicPair;
import lamport.prover.smt.Z3;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.CodeLine;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Asks Z3 one query again and again, under changing sets of lemmas. */
final class QuerySolver implements AutoCloseable {
  private static final Pattern VALUE =
      Pattern.compile("\\((\\w+) (?:(true|false|\\d+)|\\(- (\\d+)\\))\\)");

  /** These settings suit many small queries about the order of numbers. */
  private static final String FASTER =
      "(set-option :smt.arith.solver 2)(set-option :smt.relevancy 0)";

  final StepQuery query;

  private final Z3 z3;

  /** Each lemma has a flag that switches it on, and each goal one that asks for it to be broken. */
  private final Map<Lemma, String> flags = new HashMap<>();

  private final Map<Object, String> goalFlags = new HashMap<>();

  /** For each goal that is shown, the lemmas that this took. */
  private final Map<Object, Set<Lemma>> supports = new HashMap<>();

  QuerySolver(StepQuery query) {
    this.query = query;
    z3 = new Z3("(set-option :produce-unsat-cores true)\n" + FASTER + query.script());
  }

  /**
   * Whether the lemmas show the goal. That is a lemma after the step, or null for the query's
   * premise. If they do not, {@link #brokenState} gives the reason.
   */
  boolean shows(@Nullable Lemma goal, Set<Lemma> lemmas) {
    Object key = keyOf(goal);
    Set<Lemma> known = supports.get(key);
    if (known != null && lemmas.containsAll(known)) {
      return true;
    }
    StringBuilder commands = new StringBuilder();
    StringJoiner assumptions = new StringJoiner(" ", "(check-sat-assuming (", "))");
    for (Lemma lemma : lemmas) {
      if (!flags.containsKey(lemma)) {
        flags.put(lemma, declareFlag(commands, lemma.formula(query.before())));
      }
      assumptions.add(flags.get(lemma));
    }
    if (!goalFlags.containsKey(key)) {
      goalFlags.put(
          key,
          declareFlag(
              commands,
              goal == null ? query.anyFault() : "(not " + goal.formula(query.after()) + ")"));
    }
    String answer = z3.run(commands.append(assumptions.add(goalFlags.get(key))).toString());
    if (answer.equals("sat")) {
      return false;
    } else if (!answer.equals("unsat")) {
      throw new SearchGivenUp("Z3 gave up on one of its steps");
    }
    Set<String> core = Set.copyOf(Arrays.asList(z3.run("(get-unsat-core)").split("[()\\s]+", -1)));
    supports.put(
        key,
        lemmas.stream()
            .filter(lemma -> core.contains(flags.getOrDefault(lemma, "")))
            .collect(Collectors.toCollection(LinkedHashSet::new)));
    return true;
  }

  /** The lemmas that showed a goal. */
  Set<Lemma> supportOf(@Nullable Lemma goal) {
    return supports.getOrDefault(keyOf(goal), Set.of());
  }

  /** Reads Z3's model, right after {@link #shows} has said no. */
  BrokenState brokenState(@Nullable Lemma goal) {
    Set<String> names = new LinkedHashSet<>(query.lines().values());
    for (SymbolicPair pair :
        Stream.concat(query.before().stream(), query.after().stream()).toList()) {
      names.add(pair.exists());
      names.addAll(pair.terms());
    }
    names.addAll(query.received().values());
    names.add(query.processes());
    names.removeIf(name -> !name.matches("[dv]\\d+"));
    Map<String, Long> values = new HashMap<>();
    Matcher found = VALUE.matcher(z3.run("(get-value (" + String.join(" ", names) + "))"));
    while (found.find()) {
      String plain = found.group(2);
      values.put(
          String.valueOf(found.group(1)),
          plain != null
              ? valueOf(plain, values)
              : -valueOf(String.valueOf(found.group(3)), values));
    }
    String fault =
        query.faults().entrySet().stream()
            .filter(one -> z3.valueOf(one.getValue()).equals("true"))
            .<String>map(Map.Entry::getKey)
            .findFirst()
            .orElse("");
    List<CodeLine> lines =
        query.lines().entrySet().stream()
            .filter(line -> valueOf(line.getValue(), values) != 0)
            .<CodeLine>map(Map.Entry::getKey)
            .toList();
    Map<StateVariable, Long> received = new LinkedHashMap<>();
    query.received().forEach((part, term) -> received.put(part, valueOf(term, values)));
    return new BrokenState(
        query,
        valueOf(query.processes(), values),
        valuesOf(query.before(), values),
        valuesOf(query.after(), values),
        received,
        fault,
        goal,
        lines);
  }

  @Override
  public void close() {
    z3.close();
  }

  private Object keyOf(@Nullable Lemma goal) {
    return goal == null ? "the premise" : goal;
  }

  private String declareFlag(StringBuilder commands, String formula) {
    String flag = "f" + (flags.size() + goalFlags.size());
    commands
        .append("(declare-const ")
        .append(flag)
        .append(" Bool)(assert (=> ")
        .append(flag)
        .append(' ')
        .append(formula)
        .append("))\n");
    return flag;
  }

  private static List<PairValues> valuesOf(List<SymbolicPair> pairs, Map<String, Long> values) {
    return pairs.stream()
        .filter(pair -> valueOf(pair.exists(), values) != 0)
        .map(
            pair ->
                new PairValues(
                    pair.messages(),
                    pair.terms().stream().mapToLong(term -> valueOf(term, values)).toArray(),
                    pair.isFromActor()))
        .toList();
  }

  /** A term is a name or a constant. It is empty if it is about a message that the pair lacks. */
  private static long valueOf(String term, Map<String, Long> values) {
    return switch (term) {
      case "true" -> 1;
      case "false", "" -> 0;
      default -> values.containsKey(term) ? values.get(term) : new BigInteger(term).longValue();
    };
  }
}
