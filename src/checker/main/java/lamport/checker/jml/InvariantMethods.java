package lamport.checker.jml;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;

/**
 * Generates methods that check a class's {@code invariant}, {@code initially} and {@code
 * constraint} clauses. Subclasses call them too.
 */
final class InvariantMethods {
  private final ClauseCode code;

  InvariantMethods(ClauseCode code) {
    this.code = code;
  }

  /** Statements that evaluate a type's clauses of one kind, with those that it inherits. */
  String calls(TypeSpec type, ClauseKind kind) {
    return calls(type, kind, "");
  }

  /** Statements for the entry of a call, so that its exit can check the constraints. */
  String constraintsAtEntry(TypeSpec type) {
    return calls(type, ClauseKind.CONSTRAINT, "$entry");
  }

  void write(TypeSpec type) {
    String modifiers = type.modifier();
    for (ClauseKind kind :
        List.of(ClauseKind.INVARIANT, ClauseKind.INITIALLY, ClauseKind.CONSTRAINT)) {
      boolean hasEntry = kind == ClauseKind.CONSTRAINT;
      List<Clause> clauses = type.clauses(kind, false);
      ClauseCode.Statements own =
          code.of(
              clauses, new ClauseContext(List.of("this"), hasEntry, false, type.primitiveFields()));
      if (!clauses.isEmpty()) {
        declare(type, modifiers, name(type, kind), own.check());
      }
      if (!clauses.isEmpty() && hasEntry) {
        String heap = own.needsEntryHeap() ? "$jml.remember(this);" : "";
        declare(type, modifiers, name(type, kind) + "$entry", own.atEntry() + heap);
      }
    }
    for (Clause clause : type.clauses(ClauseKind.INVARIANT, true)) {
      ClauseContext context = new ClauseContext(List.of(), false, false, Map.of());
      declare(type, "public static", name(clause), code.of(List.of(clause), context).check());
    }
  }

  /**
   * Writes the method by which an object is checked between two steps. Static state never changes,
   * so it is enough that the processes check the static invariants of all classes.
   */
  void writeCheckBetweenSteps(TypeSpec type, Collection<TypeSpec> all) {
    StringBuilder body = new StringBuilder(calls(type, ClauseKind.INVARIANT));
    for (TypeSpec other :
        type.isProtocol && !type.isInterface() && !code.isPlain ? all : List.<TypeSpec>of()) {
      String qualifier =
          type.lineage.contains(other) && !other.isInterface()
              ? ""
              : other.element.getQualifiedName() + ".";
      for (Clause clause : other.clauses(ClauseKind.INVARIANT, true)) {
        body.append(code.mark(clause, qualifier + name(clause) + "($jml);"));
      }
    }
    if (!type.isInterface() && !body.isEmpty()) {
      declare(type, "private", JmlProgram.INVARIANTS_METHOD, body.toString());
    }
  }

  private String calls(TypeSpec type, ClauseKind kind, String suffix) {
    return type.stating(kind).stream()
        .map(owner -> "this." + name(owner, kind) + suffix + "($jml);")
        .collect(Collectors.joining());
  }

  private String name(TypeSpec type, ClauseKind kind) {
    return "jml$" + kind + "$" + code.keys.of(type);
  }

  private String name(Clause clause) {
    return "jml$static$" + code.keys.of(clause);
  }

  private void declare(TypeSpec type, String modifiers, String name, String body) {
    code.edits(type.source)
        .append(
            type.tree,
            "%s void %s(%s $jml) { %s }".formatted(modifiers, name, ClauseCode.CALL, body));
  }
}
