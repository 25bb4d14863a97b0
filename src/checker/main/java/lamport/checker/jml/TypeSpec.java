package lamport.checker.jml;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JmlSource;

/** A class, interface, record or enum in the sources, with its JML. */
final class TypeSpec {
  final JmlSource source;
  final TreePath path;
  final ClassTree tree;
  final TypeElement element;
  final List<Clause> clauses = new ArrayList<>();
  final List<MethodSpec> methods = new ArrayList<>();

  /** This type and its supertypes, as far as they are in the sources. */
  final List<TypeSpec> lineage = new ArrayList<>();

  /** Whether the checker makes processes of it or of its subclasses. */
  boolean isProtocol;

  TypeSpec(JmlSource source, TreePath path, TypeElement element) {
    this.source = source;
    this.path = path;
    tree = (ClassTree) path.getLeaf();
    this.element = element;
  }

  /** Returns the checked clauses of a kind that this type itself declares. */
  List<Clause> clauses(ClauseKind kind, boolean isStatic) {
    return clauses.stream()
        .filter(
            clause -> kindOf(clause) == kind && isStatic(clause) == isStatic && clause.isChecked())
        .toList();
  }

  static boolean isStatic(Clause clause) {
    return clause.modifiers.contains("static");
  }

  private static ClauseKind kindOf(Clause clause) {
    return clause.kind == ClauseKind.NON_NULL ? ClauseKind.INVARIANT : clause.kind;
  }

  /** Returns this type and its supertypes, as far as they have non-static clauses of a kind. */
  List<TypeSpec> stating(ClauseKind kind) {
    return lineage.stream().filter(type -> !type.clauses(kind, false).isEmpty()).toList();
  }

  /**
   * Returns the modifier for a generated method. In an anonymous class it is {@code private}, since
   * one that is created with {@code <>} may add no other methods.
   */
  String modifier() {
    return isInterface() ? "default" : tree.getSimpleName().isEmpty() ? "private" : "public";
  }

  boolean isInterface() {
    return element.getKind().isInterface();
  }

  /** The types of the primitive fields that it declares, by name. */
  Map<String, String> primitiveFields() {
    Map<String, String> types = new HashMap<>();
    for (Element field : ElementFilter.fieldsIn(element.getEnclosedElements())) {
      TypeKind kind = field.asType().getKind();
      if (kind.isPrimitive()) {
        types.put(field.getSimpleName().toString(), kind.name().toLowerCase(Locale.ROOT));
      }
    }
    return types;
  }
}
