package lamport.prover.source;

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
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The classes, fields and methods of all files, in the order of the source. */
final class ProgramMembers {
  final List<Unit> units = new ArrayList<>();
  final Map<TypeElement, Declaration> classes = new LinkedHashMap<>();
  final Map<VariableElement, Declaration> fields = new LinkedHashMap<>();
  final Map<ExecutableElement, Declaration> methods = new LinkedHashMap<>();

  static ProgramMembers of(List<Unit> units) {
    ProgramMembers all = new ProgramMembers();
    for (Unit unit : units) {
      // KeY cannot parse annotations.
      unit.paths().stream()
          .map(TreePath::getLeaf)
          .filter(AnnotationTree.class::isInstance)
          .forEach(unit::blank);
      JmlForKey.write(unit);
      all.units.add(unit);
      for (TreePath path : unit.paths()) {
        Tree tree = path.getLeaf();
        Element element = unit.element(path);
        if (tree instanceof ClassTree && element instanceof TypeElement type) {
          all.classes.put(type, Declaration.of(unit, path));
        } else if (tree instanceof MethodTree && element instanceof ExecutableElement method) {
          all.methods.put(method, Declaration.of(unit, path));
        } else if (tree instanceof VariableTree
            && element instanceof VariableElement field
            && field.getKind() == ElementKind.FIELD) {
          all.fields.put(field, Declaration.of(unit, path));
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

  /** Whether one class in the files is the other, or extends or implements it. */
  boolean inherits(Element type, @Nullable Element ancestor) {
    return lineage(type).anyMatch(each -> Objects.equals(each, ancestor));
  }

  /** The invariants that a class states or inherits. */
  Stream<Clause> invariants(Element type) {
    return lineage(type)
        .flatMap(each -> Objects.requireNonNull(classes.get(each)).all())
        .filter(clause -> clause.is(ClauseKind.INVARIANT));
  }

  /** Returns the instance fields for which JML implies an invariant that they are not null. */
  Stream<VariableElement> nonNullFields(Element type) {
    List<TypeElement> lineage = lineage(type).toList();
    List<VariableElement> found = new ArrayList<>();
    fields.forEach(
        (field, at) -> {
          if (lineage.contains(field.getEnclosingElement())
              && !field.asType().getKind().isPrimitive()
              && !field.getModifiers().contains(Modifier.STATIC)
              && !at.has("nullable")) {
            found.add(field);
          }
        });
    return found.stream();
  }

  boolean hasInvariant(Element type) {
    return invariants(type).findAny().isPresent() || nonNullFields(type).findAny().isPresent();
  }

  /** Whether an object can be of both types. */
  boolean areRelated(TypeMirror one, TypeMirror other) {
    Types types = units.get(0).task().getTypes();
    return types.isSubtype(one, other)
        || types.isSubtype(other, one)
        || classes.keySet().stream()
            .anyMatch(
                type ->
                    types.isSubtype(type.asType(), one) && types.isSubtype(type.asType(), other));
  }

  /** The methods with a body in the files that a call of this one may run. */
  List<ExecutableElement> implementations(ExecutableElement callee) {
    Elements elements = units.get(0).task().getElements();
    List<ExecutableElement> found = new ArrayList<>();
    methods.forEach(
        (method, at) -> {
          if (((MethodTree) at.tree()).getBody() != null
              && (method.equals(callee)
                  || (method.getSimpleName().equals(callee.getSimpleName())
                      && classes.keySet().stream()
                          .anyMatch(type -> elements.overrides(method, callee, type))))) {
            found.add(method);
          }
        });
    return found;
  }

  /** Returns all methods and constructors in the files. */
  List<ExecutableElement> methodList() {
    return List.copyOf(methods.keySet());
  }

  Declaration of(ExecutableElement method) {
    return Objects.requireNonNull(methods.get(method));
  }

  /** The method, field or initializer that a node is part of; or else its class. */
  static TreePath enclosingMember(TreePath node) {
    TreePath at = node;
    while (!(at.getLeaf() instanceof ClassTree)
        && !(at.getParentPath().getLeaf() instanceof ClassTree)) {
      at = at.getParentPath();
    }
    return at;
  }
}
