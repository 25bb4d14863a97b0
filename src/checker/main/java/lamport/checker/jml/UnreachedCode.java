package lamport.checker.jml;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JavaTrees;
import lamport.source.JmlSource;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Finds code to which a clause applies but into which no check can be inserted, such as a lambda or
 * an inherited library method. The report lists these gaps.
 */
final class UnreachedCode {
  private static final Set<Modifier> NOT_INHERITED_CODE =
      Set.of(Modifier.ABSTRACT, Modifier.STATIC, Modifier.PRIVATE);

  private final ProgramIndex index;
  private final Map<Clause, String> gaps = new LinkedHashMap<>();

  UnreachedCode(ProgramIndex index) {
    this.index = index;
  }

  /**
   * Returns, for each affected clause, where it goes unchecked. It also marks the methods that are
   * called from outside their class.
   */
  Map<Clause, String> in(List<JmlSource> sources) {
    for (JmlSource source : sources) {
      source.nodes().forEach(path -> visit(source, path));
    }
    for (TypeSpec type : index.types.values()) {
      if (!type.isInterface() && !type.element.getModifiers().contains(Modifier.ABSTRACT)) {
        ElementFilter.methodsIn(index.elements.getAllMembers(type.element)).stream()
            .filter(one -> Collections.disjoint(one.getModifiers(), NOT_INHERITED_CODE))
            .forEach(one -> visitMember(type, one));
      }
    }
    return gaps;
  }

  private void visitMember(TypeSpec type, ExecutableElement member) {
    MethodSpec own = index.methods.get(member);
    Element declaring = Objects.requireNonNull(member.getEnclosingElement());
    String where = "in " + declaring.getSimpleName() + "." + member.getSimpleName() + "()";
    for (TypeSpec parent : type.lineage) {
      for (MethodSpec other : parent.methods) {
        if ((own == null || !own.lineage.contains(other))
            && index.elements.overrides(member, other.element, type.element)) {
          add(other.clauses, where + ", which implements it with no body that can be checked");
        }
      }
      // An interface has no fields to change, and Object's methods change none.
      boolean mayWrite =
          !declaring.getKind().isInterface()
              && !declaring.toString().startsWith("java.lang.")
              && !declaring.equals(type.element);
      if (mayWrite && (own == null || !own.owner.lineage.contains(parent))) {
        add(parent.clauses(ClauseKind.CONSTRAINT, false), where + ", which is inherited");
      }
    }
  }

  private void visit(JmlSource source, TreePath path) {
    Tree node = path.getLeaf();
    Tree.Kind kind = node.getKind();
    if (kind == Tree.Kind.LAMBDA_EXPRESSION || kind == Tree.Kind.MEMBER_REFERENCE) {
      TypeMirror type = index.trees.getTypeMirror(path);
      for (Element parent : type == null ? List.<Element>of() : index.supertypes(type)) {
        String where = "in the lambda at " + source.place(source.start(node));
        TypeSpec spec = index.types.get(parent);
        if (spec != null) {
          add(spec.clauses.stream().filter(clause -> !TypeSpec.isStatic(clause)).toList(), where);
          spec.methods.stream()
              .filter(method -> method.is(Modifier.ABSTRACT))
              .forEach(method -> add(method.clauses, where));
        }
      }
    }
    Element used =
        kind == Tree.Kind.MEMBER_SELECT || kind == Tree.Kind.MEMBER_REFERENCE
            ? index.trees.getElement(path)
            : null;
    Element declaring = used == null ? null : used.getEnclosingElement();
    TypeSpec owner = declaring == null ? null : index.types.get(declaring);
    if (used != null && owner != null && !isInside(path, owner)) {
      MethodSpec method = index.methods.get(used);
      if (method != null) {
        method.isCalledFromOutside = true;
      } else if (used.getKind().isField() && mayChange(path)) {
        String where =
            "at " + source.place(source.start(node)) + ", which changes a field from outside";
        owner.lineage.forEach(type -> add(type.clauses(ClauseKind.CONSTRAINT, false), where));
      }
    }
  }

  /**
   * Whether the field at a path, or a part of it, is assigned or has a method called on it that may
   * change it.
   */
  @SuppressWarnings("ReferenceEquality") // Tree nodes are compared by identity.
  private boolean mayChange(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    if (parent instanceof ParenthesizedTree || parent instanceof TypeCastTree) {
      return mayChange(path.getParentPath());
    } else if (parent instanceof ArrayAccessTree access) {
      return access.getExpression() == path.getLeaf() && mayChange(path.getParentPath());
    } else if (parent instanceof MemberSelectTree select) {
      boolean isCall = index.trees.getElement(path.getParentPath()) instanceof ExecutableElement;
      return isCall
          ? !index.facts.isQuery(select.getIdentifier().toString())
          : mayChange(path.getParentPath());
    }
    return JavaTrees.isAssigned(path);
  }

  private boolean isInside(@Nullable TreePath path, TypeSpec type) {
    for (TreePath at = path; at != null; at = at.getParentPath()) {
      TypeSpec around = index.typeAt(at);
      if (around != null && around.lineage.contains(type)) {
        return true;
      }
    }
    return false;
  }

  private void add(List<Clause> clauses, String where) {
    clauses.stream().filter(one -> one.kind.isClaim()).forEach(one -> gaps.putIfAbsent(one, where));
  }
}
