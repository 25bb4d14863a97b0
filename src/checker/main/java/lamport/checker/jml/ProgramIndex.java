package lamport.checker.jml;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import lamport.problems.ProblemKind;
import lamport.source.JmlSource;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The types and methods of sources that javac has analyzed, with their inheritance relations. */
final class ProgramIndex {
  final ProgramFacts facts = new ProgramFacts();
  final Map<Element, TypeSpec> types = new LinkedHashMap<>();
  final Map<Element, MethodSpec> methods = new LinkedHashMap<>();
  final Trees trees;
  final Elements elements;
  private final Types typeUtils;

  private ProgramIndex(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
    typeUtils = task.getTypes();
  }

  static ProgramIndex of(JavacTask task, List<JmlSource> sources) {
    ProgramIndex index = new ProgramIndex(task);
    for (JmlSource source : sources) {
      source.nodes().forEach(path -> index.add(source, path));
    }
    index.types.values().forEach(index::link);
    return index;
  }

  @Nullable TypeSpec typeAt(TreePath path) {
    Element element = path.getLeaf() instanceof ClassTree ? trees.getElement(path) : null;
    return element == null ? null : types.get(element);
  }

  @Nullable MethodSpec methodAt(TreePath path) {
    Element element = path.getLeaf() instanceof MethodTree ? trees.getElement(path) : null;
    return element == null ? null : methods.get(element);
  }

  /** A type's own element, and those of all its supertypes. */
  List<Element> supertypes(TypeMirror type) {
    List<Element> all = new ArrayList<>();
    Stream.ofNullable(typeUtils.asElement(type)).forEach(all::add);
    typeUtils.directSupertypes(type).forEach(parent -> all.addAll(supertypes(parent)));
    return all.stream().distinct().toList();
  }

  private void add(JmlSource source, TreePath path) {
    if (path.getLeaf() instanceof ClassTree tree
        && trees.getElement(path) instanceof TypeElement element) {
      types.put(element, new TypeSpec(source, path, element));
      if (tree.getKind() == Tree.Kind.ENUM) {
        facts.enums.add(tree.getSimpleName().toString());
      }
      element
          .getRecordComponents()
          .forEach(component -> facts.recordComponents.add(component.getSimpleName().toString()));
    } else if (path.getLeaf() instanceof MethodTree tree
        && trees.getElement(path) instanceof ExecutableElement element) {
      TypeSpec owner = Objects.requireNonNull(typeAt(path.getParentPath()));
      MethodSpec method = new MethodSpec(owner, tree, element);
      methods.put(element, method);
      owner.methods.add(method);
      facts.methods.add(tree.getName().toString());
    }
  }

  private void link(TypeSpec type) {
    for (Element parent : supertypes(type.element.asType())) {
      Stream.ofNullable(types.get(parent)).forEach(type.lineage::add);
      type.isProtocol |=
          Stream.of(ProblemKind.values())
              .anyMatch(kind -> parent.getSimpleName().contentEquals(kind.type.getSimpleName()));
    }
    for (MethodSpec method : type.methods) {
      method.lineage.add(method);
      type.lineage.stream()
          .flatMap(parent -> parent.methods.stream())
          .filter(other -> elements.overrides(method.element, other.element, type.element))
          .forEach(method.lineage::add);
    }
  }
}
