package lamport.checker.jml;

import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JmlSource;
import lamport.source.SpecCase;
import lamport.source.Term;

/**
 * Generates two methods next to a method with a contract: one checks at entry, and one at exit.
 * They are separate methods so that the body's local variables cannot hide the names in the
 * clauses, and so that an overriding method can call them.
 */
final class ContractMethods {
  private final MethodSpec method;
  private final ClauseCode code;
  private final StringBuilder atEntry = new StringBuilder();
  private final StringBuilder atExit = new StringBuilder();
  private boolean needsEntryHeap;

  ContractMethods(MethodSpec method, ClauseCode code) {
    this.method = method;
    this.code = code;
  }

  static String entryName(MethodSpec method, ClauseCode code) {
    return "jml$entry$" + code.keys.of(method);
  }

  static String exitName(MethodSpec method, ClauseCode code) {
    return "jml$exit$" + code.keys.of(method);
  }

  void write() {
    if (!Clause.ofKind(method.clauses, ClauseKind.REST).isEmpty()) {
      method.clauses.stream()
          .filter(clause -> clause.kind.isOfContract() && clause.kind.isClaim())
          .forEach(clause -> clause.leaveUnchecked("a part of its contract is not checked"));
    }
    method.clauses(ClauseKind.NON_NULL).forEach(this::addNonNull);
    if (extendsAnUnstatedContract()) {
      atEntry.append("$jml.endCase(" + code.keys.next() + ");");
    }
    method.cases().forEach(this::addCase);
    for (Clause pure : method.clauses(ClauseKind.PURE)) {
      needsEntryHeap = true;
      atExit.append("if ($jml.isOn()) {" + requiring("requireUnchanged", pure, "") + "}");
    }
    if (needsEntryHeap) {
      atEntry.append("$jml.remember(" + ClauseCode.array(method.roots(true)) + ");");
    }
    List<String> parameters = new ArrayList<>(method.declaredParameters());
    parameters.add(0, ClauseCode.CALL + " $jml");
    String entry = declare(entryName(method, code), parameters, atEntry.toString());
    if (method.hasResult()) {
      parameters.add(method.tree.getReturnType() + " $result");
    }
    String exit = declare(exitName(method, code), parameters, atExit.toString());
    JmlSource source = method.owner.source;
    code.edits(source).insert(source.start(method.tree), entry + exit);
  }

  /**
   * Whether the contract starts with {@code also}, although no overridden method has a contract in
   * the sources. The missing contract then counts as a case that always applies.
   */
  private boolean extendsAnUnstatedContract() {
    return method.clauses.stream()
            .filter(clause -> clause.kind.isOfContract())
            .limit(1)
            .anyMatch(clause -> clause.kind == ClauseKind.ALSO)
        && method.lineage.stream().skip(1).allMatch(parent -> parent.cases().isEmpty());
  }

  private void addNonNull(Clause clause) {
    ClauseContext context = new ClauseContext(List.of(), false, method.hasResult(), Map.of());
    String check = code.of(List.of(clause), context).check();
    if (clause.about().getLeaf() instanceof VariableTree) {
      atEntry.append(
          check + "$jml.report(" + ClauseCode.literal(" on calling " + method.title()) + ");");
    } else {
      atExit.append("if ($jml.hasReturned()) {" + check + "}");
    }
  }

  private void addCase(SpecCase one) {
    List<Clause> clauses = one.clauses();
    Map<String, String> fields = method.owner.primitiveFields();
    method.parameters().forEach(fields::remove);
    List<String> roots = method.roots(false);
    ClauseCode.Statements requires =
        code.of(MethodSpec.checked(clauses, ClauseKind.REQUIRES), ClauseContext.inCall(roots));
    if (requires.needsEntryHeap()) {
      atEntry.append("$jml.remember(" + ClauseCode.array(roots) + ");");
    }
    if (!one.all(ClauseKind.REQUIRES).stream().allMatch(Clause::isChecked)) {
      clauses.stream()
          .filter(clause -> clause.kind.isClaim() && clause.kind != ClauseKind.REQUIRES)
          .forEach(clause -> clause.leaveUnchecked("its precondition is not checked"));
    }
    // All parameters count, since one that has a field's name hides that field.
    List<String> variables =
        Stream.concat(method.roots(true).stream(), method.parameters().stream())
            .distinct()
            .toList();
    FrameCode frame = FrameCode.of(one.all(ClauseKind.ASSIGNABLE), variables, "call", code);
    if (method.isConstructor()) {
      fields.clear(); // A final field cannot be read before it is set.
    }
    int key = code.keys.next();
    atEntry.append(requires.check() + "$jml.endCase(" + key + ");");
    atEntry.append("if ($jml.applies(" + key + ")) {" + frame.start() + "}");
    atExit.append("if ($jml.applies(" + key + ")) {");
    addOutcome(one);
    for (Clause signals : MethodSpec.checked(clauses, ClauseKind.SIGNALS)) {
      Term thrown = signals.terms.get(0);
      String check =
          postconditions(List.of(signals), new ClauseContext(roots, true, false, fields));
      String test = "if ($jml.thrown() instanceof %s %s) {".formatted(thrown.text(), thrown.word());
      atExit.append(signals.isChecked() ? code.mark(signals, test) + check + "}" : "");
    }
    if (method.hasResult()) {
      roots.add("$result");
    }
    ClauseContext onReturn = new ClauseContext(roots, true, method.hasResult(), fields);
    String ensures = postconditions(MethodSpec.checked(clauses, ClauseKind.ENSURES), onReturn);
    atExit.append("if ($jml.hasReturned()) {" + ensures + "}" + frame.check() + "}");
  }

  private String postconditions(List<Clause> clauses, ClauseContext context) {
    ClauseCode.Statements own = code.of(clauses, context);
    needsEntryHeap |= own.needsEntryHeap();
    atEntry.append(own.atEntry());
    return own.check();
  }

  /** Adds the checks of whether the call may return, and of what it may throw. */
  private void addOutcome(SpecCase one) {
    for (Clause clause : one.clauses().stream().filter(Clause::isChecked).toList()) {
      switch (clause.kind) {
        case NORMAL_BEHAVIOR -> atExit.append(requiring("requireReturn", clause, ""));
        case EXCEPTIONAL_BEHAVIOR -> atExit.append(requiring("requireThrow", clause, ""));
        case SIGNALS_ONLY -> {
          String types = classes(clause.terms.stream().map(Term::word));
          atExit.append(code.mark(clause, requiring("requireOnly", clause, ", \"\"" + types)));
        }
        default -> {}
      }
    }
    if (one.isPlain() && one.clauses().stream().allMatch(Clause::isChecked)) {
      String advice =
          " A contract allows that only with signals_only, or if the method declares it.";
      atExit.append(
          "$jml.requireOnly(%s, %s%s);"
              .formatted(
                  ClauseCode.literal("the contract with " + one.first().quoted()),
                  ClauseCode.literal(advice),
                  classes(method.element.getThrownTypes().stream().map(ContractMethods::erased))));
    }
  }

  private static String erased(TypeMirror type) {
    return type instanceof TypeVariable variable
        ? erased(variable.getUpperBound())
        : String.valueOf(((DeclaredType) type).asElement());
  }

  private static String classes(Stream<String> names) {
    return names.map(name -> ", " + name + ".class").collect(Collectors.joining());
  }

  private String requiring(String check, Clause clause, String arguments) {
    return code.ran(clause)
        + "$jml."
        + check
        + "("
        + ClauseCode.literal(clause.quoted())
        + arguments
        + ");";
  }

  private String declare(String name, List<String> parameters, String body) {
    String modifiers = method.owner.modifier();
    if (method.is(Modifier.STATIC)) {
      modifiers = "private static";
    } else if (method.is(Modifier.PRIVATE) || method.isConstructor()) {
      modifiers = "private";
    }
    String generics =
        method.tree.getTypeParameters().stream()
            .map(Object::toString)
            .collect(Collectors.joining(", "));
    return "%s %s void %s(%s) { %s } "
        .formatted(
            modifiers,
            generics.isEmpty() ? "" : "<" + generics + ">",
            name,
            String.join(", ", parameters),
            body);
  }
}
