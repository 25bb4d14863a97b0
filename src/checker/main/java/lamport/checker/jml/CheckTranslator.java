package lamport.checker.jml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import lamport.semantics.runtime.Evaluation;
import lamport.source.Term;
import lamport.source.Term.TermKind;

/** Turns one clause's term into Java that evaluates it on {@code $e}, an {@link Evaluation}. */
final class CheckTranslator extends TermTranslator {
  /** The text of each term whose value is shown if the clause is false. Its index is its label. */
  final List<String> labels = new ArrayList<>();

  /** The labels of the terms that depend on a quantified variable or a lambda's parameter. */
  final Set<Integer> boundLabels = new TreeSet<>();

  /** The primitive fields that must be saved at entry, by key. */
  final Map<Integer, String> savedFields = new LinkedHashMap<>();

  final ProgramFacts facts;
  boolean needsEntryHeap;
  boolean mayHaveSideEffects;

  private final ClauseContext context;
  private final SaveKeys keys;
  private boolean isInOld;

  CheckTranslator(ClauseContext context, ProgramFacts facts, SaveKeys keys) {
    this.context = context;
    this.facts = facts;
    this.keys = keys;
  }

  @Override
  String java(Term term) {
    if (term.kind() == TermKind.OLD) {
      return old(term);
    } else if (isParameterAtEntry(term)) {
      return term.word() + "$entry";
    } else if (term.kind() == TermKind.FRESH) {
      needsEntryHeap = true;
    } else if (term.kind() == TermKind.CALL) {
      boolean comparesText = term.word().equals("equals") && term.last().word().startsWith("\"");
      mayHaveSideEffects |= !comparesText && !facts.isQuery(term.word());
    } else if (term.kind() == TermKind.JAVA) {
      mayHaveSideEffects |= term.word().startsWith("new ") || term.word().contains("::");
    }
    return switch (term.kind()) {
      case NAME, RESULT, FIELD, CALL, INDEX -> seen(term, super.java(term));
      default -> super.java(term);
    };
  }

  @Override
  String qualifier(Term term) {
    return switch (term.kind()) {
      case NAME, FIELD, RESULT -> isParameterAtEntry(term) ? java(term) : super.java(term);
      default -> java(term);
    };
  }

  /** A name in lower case is by convention a variable and not a type, so its value can be shown. */
  @Override
  String receiver(Term term) {
    return term.word().matches("\\p{Ll}.*") ? java(term) : qualifier(term);
  }

  @Override
  String binary(Term term) {
    if (term.is(TermKind.BINARY, "==", "!=", "<", "<=", ">", ">=")
        && (isArithmetic(term.part(0)) || isArithmetic(term.part(1)))) {
      return "(%s.minus(%s) %s 0)".formatted(exact(term.part(0)), exact(term.last()), term.word());
    }
    return super.binary(term);
  }

  @Override
  String quantifier(Term term) {
    String code = new QuantifierLoops(this, term).java();
    return isNumericQuantifier(term)
        ? seen(term, code + (term.word().equals("\\num_of") ? ".toInt()" : ".toLong()"))
        : code;
  }

  /**
   * Returns Java that evaluates the term to an {@link lamport.semantics.runtime.ExactNumber}, which
   * cannot overflow.
   */
  String exact(Term term) {
    if (!isArithmetic(term)) {
      return "$e.number(" + java(term) + ")";
    }
    List<Term> parts = term.parts();
    return switch (term.kind()) {
      case BINARY ->
          "%s.apply('%s', %s)".formatted(exact(parts.get(0)), term.word(), exact(term.last()));
      case UNARY -> "$e.number(0).apply('%s', %s)".formatted(term.word(), exact(term.last()));
      case CONDITIONAL ->
          "(%s ? %s : %s)".formatted(java(parts.get(0)), exact(parts.get(1)), exact(term.last()));
      case CALL ->
          "%s.%s(%s)"
              .formatted(
                  exact(parts.get(1)), term.word(), parts.size() > 2 ? exact(term.last()) : "");
      case OLD -> isInOld ? exact(term.last()) : atEntry(term, true);
      default -> seen(term, new QuantifierLoops(this, term).java());
    };
  }

  /** Wraps code so that its value is recorded, to be shown next to the term's text. */
  String seen(Term term, String code) {
    return isInOld ? code : "$e.see(" + label(term) + ", " + code + ")";
  }

  private boolean isParameterAtEntry(Term term) {
    return isInOld
        && term.kind() == TermKind.NAME
        && context.parameters().contains(term.word())
        && !bound.containsKey(term.word());
  }

  private int label(Term term) {
    if (!labels.contains(term.text())) {
      labels.add(term.text());
    }
    int label = labels.indexOf(term.text());
    if (term.mentions(new HashSet<String>(bound.keySet()))) {
      boundLabels.add(label);
    }
    return label;
  }

  private static boolean isArithmetic(Term term) {
    return switch (term.kind()) {
      case BINARY, UNARY -> term.word().matches("[-+*/%]");
      case CONDITIONAL -> isArithmetic(term.part(1)) || isArithmetic(term.part(2));
      case OLD -> isArithmetic(term.part(0));
      case CALL ->
          term.part(0).is(TermKind.NAME, "Math")
              && term.is(TermKind.CALL, "max", "min", "abs")
              && term.parts().size() == (term.word().equals("abs") ? 2 : 3)
              && term.parts().stream().anyMatch(CheckTranslator::isArithmetic);
      default -> isNumericQuantifier(term);
    };
  }

  private String old(Term term) {
    Term inner = term.part(0);
    boolean isField =
        inner.kind() == TermKind.NAME
            ? !bound.containsKey(inner.word())
            : inner.kind() == TermKind.FIELD && inner.part(0).is(TermKind.LITERAL, "this");
    String type = isField ? context.primitives().get(inner.word()) : null;
    if (isInOld) {
      return java(inner);
    } else if (type == null) {
      return atEntry(term, false);
    }
    // Saving one primitive field avoids a heap snapshot in the most common use of \old.
    int key = keys.next();
    savedFields.put(key, inner.word());
    return seen(term, "(" + type + ") $jml.saved(" + key + ")");
  }

  private String atEntry(Term old, boolean isExact) {
    needsEntryHeap = true;
    isInOld = true;
    String code = isExact ? exact(old.part(0)) : java(old.part(0));
    isInOld = false;
    return "$e.see($e.old(" + label(old) + "), " + code + ")";
  }
}
