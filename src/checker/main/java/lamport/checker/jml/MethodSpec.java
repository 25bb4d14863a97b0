package lamport.checker.jml;

import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.SpecCase;

/** A method or constructor in the sources, with its JML. */
final class MethodSpec {
  final TypeSpec owner;
  final MethodTree tree;
  final ExecutableElement element;

  /** The clauses, in the order in which they are written. */
  final List<Clause> clauses = new ArrayList<>();

  /** This method and the methods that it overrides, as far as they are in the sources. */
  final List<MethodSpec> lineage = new ArrayList<>();

  boolean isCalledFromOutside;

  /** Whether a clause in its body refers to the state at entry. */
  boolean bodyNeedsEntry;

  MethodSpec(TypeSpec owner, MethodTree tree, ExecutableElement element) {
    this.owner = owner;
    this.tree = tree;
    this.element = element;
  }

  /** Returns the method's own specification cases, without the inherited ones. */
  List<SpecCase> cases() {
    return SpecCase.in(clauses);
  }

  List<Clause> clauses(ClauseKind kind) {
    return checked(clauses, kind);
  }

  static List<Clause> checked(List<Clause> clauses, ClauseKind kind) {
    return clauses.stream().filter(clause -> clause.kind == kind && clause.isChecked()).toList();
  }

  /** Whether it has anything that a call of it must check. */
  boolean hasContract() {
    return !cases().isEmpty()
        || !clauses(ClauseKind.PURE).isEmpty()
        || !clauses(ClauseKind.NON_NULL).isEmpty();
  }

  /** Whether it need not keep the invariants and constraints of its object. */
  boolean isHelper() {
    boolean isInternal = is(Modifier.PRIVATE) && !isConstructor() && !isCalledFromOutside;
    return isInternal || is(Modifier.STATIC) || !clauses(ClauseKind.HELPER).isEmpty();
  }

  /**
   * Whether this is a protocol's {@code time()} or {@code mayEnter()}. The checker calls them often
   * and refuses one that changes anything, so the invariants need no check around them.
   */
  boolean isQuestion() {
    return owner.isProtocol
        && tree.getParameters().isEmpty()
        && tree.getName().toString().matches("time|mayEnter");
  }

  boolean is(Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  boolean isConstructor() {
    return element.getKind() == ElementKind.CONSTRUCTOR;
  }

  boolean hasResult() {
    return element.getReturnType().getKind() != TypeKind.VOID;
  }

  List<String> parameters() {
    return tree.getParameters().stream().map(one -> one.getName().toString()).toList();
  }

  /** Returns each parameter with its type, such as {@code int from}. */
  List<String> declaredParameters() {
    return tree.getParameters().stream().map(one -> one.getType() + " " + one.getName()).toList();
  }

  /**
   * Returns the variables through which the method reaches mutable objects: {@code this} and the
   * reference parameters other than strings. At a constructor's entry {@code this} is left out,
   * since a new object has no earlier state.
   */
  List<String> roots(boolean isAtEntry) {
    List<String> roots = new ArrayList<>();
    for (VariableElement parameter : element.getParameters()) {
      TypeMirror type = parameter.asType();
      if (!type.getKind().isPrimitive() && !type.toString().equals(String.class.getName())) {
        roots.add(parameter.getSimpleName().toString());
      }
    }
    if (!is(Modifier.STATIC) && !(isAtEntry && isConstructor())) {
      roots.add(0, "this");
    }
    return roots;
  }

  /** Returns the name by which a report refers to the method, such as {@code tick()}. */
  String title() {
    return isConstructor() ? "new " + owner.tree.getSimpleName() + "()" : tree.getName() + "()";
  }
}
