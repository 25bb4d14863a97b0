package lamport.jml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import lamport.jml.Clause.Kind;

/**
 * Writes a method's contract as two methods beside it, one for the entry and one for the exit.
 * There its names mean what the user meant, and an overriding method can call them.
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
    if (method.clauses.stream().anyMatch(clause -> clause.kind == Kind.UNCHECKED_REST)) {
      method.clauses.stream()
          .filter(clause -> clause.kind.isClaim() && clause.kind != Kind.PURE)
          .forEach(clause -> clause.leaveUnchecked("a part of its contract is not checked"));
    }
    if (extendsAnUnstatedContract()) {
      atEntry.append("$jml.endCase(" + code.keys.next() + ");");
    }
    method.cases().forEach(this::addCase);
    for (Clause pure : method.clauses(Kind.PURE)) {
      needsEntryHeap = true;
      atExit.append("$jml.requireUnchanged(" + ClauseCode.literal(pure.quoted()) + ");");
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
    source.insert(source.start(method.tree), entry + exit);
  }

  /** A contract that starts with {@code also} adds cases to the overridden method's. */
  private boolean extendsAnUnstatedContract() {
    return method.clauses.stream()
            .filter(clause -> clause.kind != Kind.PURE && clause.kind != Kind.HELPER)
            .limit(1)
            .anyMatch(clause -> clause.kind == Kind.ALSO)
        && method.lineage.stream().skip(1).allMatch(parent -> parent.cases().isEmpty());
  }

  private void addCase(List<Clause> clauses) {
    Map<String, String> fields = method.owner.primitiveFields();
    method.parameters().forEach(fields::remove);
    List<String> roots = method.roots(false);
    ClauseCode.Statements requires =
        code.of(
            MethodSpec.checked(clauses, Kind.REQUIRES),
            new ClauseContext(roots, true, false, Map.of()));
    if (requires.needsEntryHeap()) {
      atEntry.append("$jml.remember(" + ClauseCode.array(roots) + ");");
    }
    if (clauses.stream().anyMatch(clause -> clause.kind == Kind.REQUIRES && !clause.isChecked())) {
      clauses.stream()
          .filter(clause -> clause.kind.isClaim() && clause.kind != Kind.REQUIRES)
          .forEach(clause -> clause.leaveUnchecked("its precondition is not checked"));
    }
    if (method.hasResult()) {
      roots.add("$result");
    }
    if (method.isConstructor()) {
      fields.clear(); // A final field cannot be read before it is set.
    }
    ClauseCode.Statements ensures =
        code.of(
            MethodSpec.checked(clauses, Kind.ENSURES),
            new ClauseContext(roots, true, method.hasResult(), fields));
    needsEntryHeap |= ensures.needsEntryHeap();
    int key = code.keys.next();
    atEntry.append(requires.check() + "$jml.endCase(" + key + ");" + ensures.atEntry());
    atExit.append("if ($jml.applies(" + key + ")) {");
    for (Clause heading : MethodSpec.checked(clauses, Kind.NORMAL_BEHAVIOR)) {
      atExit.append("$jml.requireReturn(" + ClauseCode.literal(heading.quoted()) + ");");
    }
    for (Clause heading : MethodSpec.checked(clauses, Kind.EXCEPTIONAL_BEHAVIOR)) {
      atExit.append("$jml.requireThrow(" + ClauseCode.literal(heading.quoted()) + ");");
    }
    atExit.append("if ($jml.hasReturned()) {" + ensures.check() + "} }");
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
