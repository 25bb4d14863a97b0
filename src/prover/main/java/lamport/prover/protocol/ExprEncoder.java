package lamport.prover.protocol;

import static lamport.prover.protocol.SmtScript.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lamport.translator.expr.Atom;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Reduction;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Expr.Branch;
import lamport.translator.expr.Expr.Decision;
import lamport.translator.expr.Expr.Leaf;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Linear;
import lamport.translator.expr.Quantifiers;
import lamport.translator.expr.StateVariable;

/**
 * Writes expressions in SMT-LIB, without quantifiers. An aggregate becomes an unknown, with facts
 * that are true of it for the processes that have names. Leaving facts out can only lose a proof.
 */
final class ExprEncoder {
  /**
   * Says whose state an expression is about, and what its symbols stand for.
   *
   * @param owner the id of the process, which also names its variables
   * @param message the parts of the message that it receives
   */
  record Binding(String owner, Map<Symbol, String> symbols, Map<StateVariable, String> message) {
    Binding with(Symbol symbol, String value) {
      Map<Symbol, String> more = new HashMap<>(symbols);
      more.put(symbol, value);
      return new Binding(owner, more, message);
    }

    /** Without what an expression does not use, so that equal expressions are written once. */
    private Binding narrowedTo(Set<Atom> atoms) {
      Map<Symbol, String> used = new HashMap<>(symbols);
      used.keySet().removeIf(symbol -> !atoms.contains(symbol));
      boolean readsMessage =
          atoms.stream()
              .anyMatch(atom -> atom instanceof Read read && read.variable().isInMessage());
      return new Binding(owner, used, readsMessage ? message : Map.of());
    }
  }

  /** What is true of an aggregate and any one process. The list has those it was stated for. */
  private record Fact(UnaryOperator<String> forProcess, List<String> statedFor) {}

  final SmtScript script = new SmtScript();
  final String processes = script.declare("Int");

  /** For each process, those that show why one of its aggregates has its value. */
  private final Map<String, List<String>> witnesses = new HashMap<>();

  /** For a process that receives or writes a message, the other end. */
  private final Map<String, String> peers = new HashMap<>();

  private final List<String> named = new ArrayList<>();
  private final List<Fact> facts = new ArrayList<>();
  private final Map<List<Object>, String> written = new HashMap<>();
  private final ExprTable table;
  private boolean isStatingFacts;

  ExprEncoder(ExprTable table) {
    this.table = table;
    script.assume(apply(">=", processes, "2"));
  }

  /** The id of any process. */
  String newProcess() {
    String id = script.declare("Int");
    script.assume(and(apply("<=", "0", id), apply("<", id, processes)));
    // Witnesses inside the facts get no facts of their own, or there would be no end.
    if (!isStatingFacts) {
      named.add(id);
    }
    return id;
  }

  /** The id of any other process, which is the one that a process hears from or writes to. */
  String newPeerOf(String process) {
    String peer = newProcess();
    script.assume(apply("distinct", peer, process));
    peers.put(process, peer);
    return peer;
  }

  List<String> witnessesOf(String owner) {
    return List.copyOf(witnesses.getOrDefault(owner, List.of()));
  }

  String truth(Expr value, Binding binding) {
    return encode(value, binding, true);
  }

  String number(Expr value, Binding binding) {
    return encode(value, binding, false);
  }

  /** States each fact for each process that has a name. Call it after the last expression. */
  void stateFacts() {
    isStatingFacts = true;
    for (int at = 0; at < facts.size(); at++) {
      Fact fact = facts.get(at);
      for (String process : named) {
        if (!fact.statedFor.contains(process)) {
          fact.statedFor.add(process);
          script.assume(fact.forProcess.apply(process));
        }
      }
    }
    isStatingFacts = false;
  }

  private String encode(Expr value, Binding binding, boolean isTruth) {
    if (value instanceof Leaf leaf) {
      return !isTruth ? sum(leaf.sum, binding) : leaf.is(0) ? FALSE : TRUE;
    }
    Branch branch = (Branch) value;
    return once(
        List.of(value, binding, isTruth),
        () ->
            script.define(
                isTruth ? "Bool" : "Int",
                branch.then.isTrue() && branch.otherwise.isFalse() && isTruth
                    ? decision(branch.decision, binding)
                    : apply(
                        "ite",
                        decision(branch.decision, binding),
                        encode(branch.then, binding, isTruth),
                        encode(branch.otherwise, binding, isTruth))));
  }

  private String decision(Decision decision, Binding binding) {
    Linear sum = decision.sum();
    Atom only =
        sum.coefficients.size() == 1 && decision.isEquality()
            ? sum.coefficients.keySet().iterator().next()
            : null;
    if (only instanceof Read read && read.variable().isFinite()) {
      // A finite variable is only ever tested for each of its values in turn, so flags will do.
      return cell(read, binding, "Bool", sum.plus(-1, Linear.of(read)).constant);
    } else if (only instanceof Aggregate all
        && all.reduction() == Reduction.ALL
        && sum.constant == 0) {
      return not(aggregate(all, binding));
    }
    return apply(
        decision.isEquality() ? "=" : "<",
        sum(sum.plus(-sum.constant), binding),
        SmtScript.number(Math.negateExact(sum.constant)));
  }

  private String sum(Linear sum, Binding binding) {
    List<String> terms = new ArrayList<>();
    sum.coefficients.forEach(
        (atom, factor) ->
            terms.add(
                factor == 1
                    ? atom(atom, binding)
                    : apply("*", SmtScript.number(factor), atom(atom, binding))));
    if (sum.constant != 0 || terms.isEmpty()) {
      terms.add(SmtScript.number(sum.constant));
    }
    return terms.size() == 1 ? terms.get(0) : apply("+", terms.toArray(String[]::new));
  }

  private String atom(Atom atom, Binding binding) {
    if (atom instanceof Symbol symbol) {
      return symbol.equals(Symbol.N)
          ? processes
          : symbol.equals(Symbol.SELF)
              ? binding.owner
              : Objects.requireNonNull(binding.symbols.get(symbol));
    } else if (atom instanceof Aggregate aggregate && aggregate.reduction() != Reduction.ALL) {
      return aggregate(aggregate, binding);
    } else if (atom instanceof Read read && !read.variable().isFinite()) {
      return read.variable().isInMessage()
          ? Objects.requireNonNull(binding.message.get(read.variable()))
          : cell(read, binding, "Int", 0);
    }
    throw new IllegalArgumentException("this is no number: " + atom);
  }

  private String cell(Read read, Binding binding, String sort, long testedValue) {
    Linear index = read.index();
    String name =
        once(
            List.of(binding.owner, read.variable(), testedValue),
            () -> index == null ? script.declare(sort) : script.declareFunction(sort));
    if (index != null && index.equals(Linear.of(0)) && !isStatingFacts) {
      // A search may start from P0's cell, and the proof then needs to know about that process.
      once(
          List.of(binding.owner, index),
          () -> {
            String first = newWitness(binding);
            script.assume(apply("=", first, "0"));
            return first;
          });
    }
    return index == null ? name : apply(name, sum(index, binding));
  }

  private String aggregate(Aggregate aggregate, Binding outer) {
    Binding binding = outer.narrowedTo(table.of(aggregate).atoms());
    UnaryOperator<String> meets =
        process -> truth(aggregate.condition(), binding.with(aggregate.bound(), process));
    return once(
        List.of(aggregate, binding),
        () ->
            switch (aggregate.reduction()) {
              case ALL -> {
                String all = script.declare("Bool");
                script.assume(or(all, not(meets.apply(newWitness(binding)))));
                facts.add(
                    new Fact(process -> implies(all, meets.apply(process)), new ArrayList<>()));
                yield all;
              }
              case ANY -> {
                String chosen = newWitness(binding);
                String isMet = meets.apply(chosen);
                facts.add(
                    new Fact(process -> implies(meets.apply(process), isMet), new ArrayList<>()));
                yield chosen;
              }
              case COUNT -> count(aggregate, binding, meets);
              case EARLIER -> {
                String earlier = script.declare("Int");
                String total =
                    number(Quantifiers.count(aggregate.bound(), aggregate.condition()), binding);
                String own = oneIf(meets.apply(sum(aggregate.at(), binding)));
                script.assume(and(apply("<=", "0", earlier), apply("<=", earlier, total)));
                script.assume(
                    implies(
                        isProcess(sum(aggregate.at(), binding)),
                        apply("<=", apply("+", earlier, own), total)));
                yield earlier;
              }
            });
  }

  /**
   * Counts the process itself and its peer exactly. Of the rest it knows whether all or none count.
   */
  private String count(Aggregate count, Binding narrow, UnaryOperator<String> meets) {
    String peer = peers.get(narrow.owner);
    List<String> singled = peer == null ? List.of(narrow.owner) : List.of(narrow.owner, peer);
    Binding binding = peer == null ? narrow : narrow.with(Symbol.PEER, peer);
    Expr process = table.of(count.bound());
    Expr isSingled = process.equalTo(table.of(Symbol.SELF));
    isSingled = peer == null ? isSingled : isSingled.or(process.equalTo(table.of(Symbol.PEER)));
    String rest = script.declare("Int");
    String others = apply("-", processes, String.valueOf(singled.size()));
    String all = truth(Quantifiers.forAll(count.bound(), isSingled.or(count.condition())), binding);
    String none =
        truth(Quantifiers.forAll(count.bound(), isSingled.or(count.condition().not())), binding);
    script.assume(and(apply("<=", "0", rest), apply("<=", rest, others)));
    script.assume(
        and(apply("=", all, apply("=", rest, others)), apply("=", none, apply("=", rest, "0"))));
    return script.define(
        "Int",
        apply(
            "+",
            Stream.concat(Stream.of(rest), singled.stream().map(one -> oneIf(meets.apply(one))))
                .toArray(String[]::new)));
  }

  private String isProcess(String id) {
    return and(apply("<=", "0", id), apply("<", id, processes));
  }

  private String newWitness(Binding binding) {
    String witness = newProcess();
    if (!isStatingFacts) {
      witnesses.computeIfAbsent(binding.owner, owner -> new ArrayList<>()).add(witness);
    }
    return witness;
  }

  /** As {@code computeIfAbsent}, which may not be called from within itself. */
  private String once(List<Object> key, Supplier<String> write) {
    String known = written.get(key);
    if (known == null) {
      known = write.get();
      written.put(key, known);
    }
    return known;
  }
}
