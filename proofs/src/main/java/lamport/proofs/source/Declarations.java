package lamport.proofs.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** The classes, fields and methods of all files, in the order of the source. */
final class Declarations {
  final Map<TypeElement, Declaration> classes = new LinkedHashMap<>();
  final Map<VariableElement, Declaration> fields = new LinkedHashMap<>();
  final Map<ExecutableElement, Declaration> methods = new LinkedHashMap<>();

  static Declarations of(List<Unit> units) {
    Declarations all = new Declarations();
    for (Unit unit : units) {
      // KeY cannot parse annotations.
      unit.paths().stream()
          .map(TreePath::getLeaf)
          .filter(AnnotationTree.class::isInstance)
          .forEach(unit::blank);
      JmlPlacement jml = JmlPlacement.of(unit);
      for (TreePath path : unit.paths()) {
        Tree tree = path.getLeaf();
        Element element = unit.element(path);
        Declaration at =
            new Declaration(unit, path, jml.on(tree), jml.inBody.getOrDefault(tree, List.of()));
        if (tree instanceof ClassTree && element instanceof TypeElement type) {
          all.classes.put(type, at);
        } else if (tree instanceof MethodTree && element instanceof ExecutableElement method) {
          all.methods.put(method, at);
        } else if (tree instanceof VariableTree
            && element instanceof VariableElement field
            && field.getKind() == ElementKind.FIELD) {
          all.fields.put(field, at);
        }
      }
    }
    return all;
  }

  /** The class, and the classes and interfaces above it that are in the files. */
  Stream<TypeElement> lineage(Element element) {
    if (!(element instanceof TypeElement type) || !classes.containsKey(type)) {
      return Stream.empty();
    }
    Stream<TypeMirror> above =
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream());
    return Stream.concat(
        Stream.of(type),
        above.flatMap(
            each ->
                each instanceof DeclaredType declared
                    ? lineage(declared.asElement())
                    : Stream.empty()));
  }

  /** The invariants that a class states or inherits. */
  Stream<Clause> invariants(Element type) {
    return lineage(type)
        .flatMap(each -> Objects.requireNonNull(classes.get(each)).all("invariant"));
  }

  /** For each of these JML adds an invariant: that it is not null. */
  Stream<VariableElement> nonNullFields(Element type) {
    List<TypeElement> lineage = lineage(type).toList();
    List<VariableElement> found = new ArrayList<>();
    fields.forEach(
        (field, at) -> {
          if (lineage.contains(field.getEnclosingElement())
              && !field.asType().getKind().isPrimitive()
              && !field.getModifiers().contains(Modifier.STATIC)
              && at.all("nullable").findAny().isEmpty()) {
            found.add(field);
          }
        });
    return found.stream();
  }

  boolean hasInvariant(Element type) {
    return invariants(type).findAny().isPresent() || nonNullFields(type).findAny().isPresent();
  }

  static boolean mentions(Stream<Clause> clauses, String prefix, Element element) {
    Pattern name = Pattern.compile("\\b" + Pattern.quote(prefix + element.getSimpleName()) + "\\b");
    return clauses.anyMatch(clause -> name.matcher(clause.text()).find());
  }
}
