package lamport.course.exercise;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import lamport.source.Clause;
import lamport.source.JavaSource;
import lamport.source.JmlSource;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A Java source file split into its imports and declarations, for comparison with the starter code.
 * Layout and comments are dropped, except for JML.
 */
final class Outline {
  /**
   * A member of the main class, that class's header, another class, or a JML clause of the class.
   *
   * @param name for a constructor the class's name, and for a clause its keyword
   * @param code the source as the compiler prints it from the syntax tree
   * @param isPassive whether it has no effect unless other code refers to it by name
   */
  record OutlinePart(
      String name, String code, String jml, long line, boolean isMethod, boolean isPassive) {}

  /** The library's methods that only make a value, such as {@code List.of}. */
  private static final Pattern FACTORY =
      Pattern.compile(
          "(java\\.util\\.)?(List|Set|Map|EnumSet|Optional\\w*|Collections)\\.(of|noneOf|allOf|empty\\w*)");

  final List<String> imports = new ArrayList<>();
  final List<OutlinePart> parts = new ArrayList<>();

  /** The simple names of its top-level classes. */
  final List<String> classes = new ArrayList<>();

  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Clause> clauses;

  private Outline(
      String text, CompilationUnitTree unit, SourcePositions positions, boolean withJml) {
    this.text = text;
    this.unit = unit;
    this.positions = positions;
    clauses = withJml ? JmlSource.read(text, unit, positions).clauses : List.of();
  }

  /**
   * Parses a source, and throws a {@link JmlError} if {@code withJml} is set and the JML is
   * invalid.
   */
  static Outline of(String text, String mainClass, boolean withJml) {
    List<JavaSource> source = List.of(new JavaSource("Work.java", text));
    JavacTask task =
        (JavacTask)
            JavaSource.compiler()
                .getTask(null, null, error -> {}, List.of("-proc:none"), null, source);
    try {
      Outline outline =
          new Outline(
              text,
              task.parse().iterator().next(),
              Trees.instance(task).getSourcePositions(),
              withJml);
      outline.read(mainClass);
      return outline;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(String mainClass) {
    unit.getImports().forEach(line -> imports.add(line.getQualifiedIdentifier().toString()));
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        classes.add(type.getSimpleName().toString());
        if (type.getSimpleName().contentEquals(mainClass)) {
          addMembers(type);
        } else {
          add(type, mainClass);
        }
      }
    }
  }

  /**
   * Adds the class's header and members. Its annotations are left out, since exercises ignore them.
   * Its modifiers matter, because in a final class KeY needs no contract for a called method.
   */
  private void addMembers(ClassTree type) {
    String name = type.getSimpleName().toString();
    List<Modifier> flags =
        type.getModifiers().getFlags().stream().filter(flag -> flag != Modifier.PUBLIC).toList();
    String code =
        "%s %s %s<%s> extends %s implements %s"
            .formatted(
                flags,
                type.getKind(),
                name,
                type.getTypeParameters(),
                type.getExtendsClause(),
                type.getImplementsClause());
    List<Clause> own =
        clauses.stream().filter(clause -> clause.about().getLeaf().equals(type)).toList();
    String modifiers = textOf(own.stream().filter(clause -> clause.kind.isModifier()));
    parts.add(
        new OutlinePart(
            "the heading of " + name, code, modifiers, lineOf(start(type)), false, false));
    type.getMembers().forEach(member -> add(member, name));
    for (Clause clause : own) {
      if (!clause.kind.isModifier()) {
        parts.add(
            new OutlinePart(
                clause.keyword,
                "",
                textOf(Stream.of(clause)),
                lineOf(clause.offset),
                false,
                false));
      }
    }
  }

  private void add(Tree member, String owner) {
    String name = "an initializer";
    boolean isPassive = false;
    if (member instanceof MethodTree method) {
      boolean isConstructor = method.getName().contentEquals("<init>");
      Set<Modifier> flags = method.getModifiers().getFlags();
      boolean mayOverride =
          !flags.contains(Modifier.STATIC)
              && (flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED));
      name = isConstructor ? owner : method.getName().toString();
      isPassive = !isConstructor && (!mayOverride || name.equals("toString"));
    } else if (member instanceof VariableTree field) {
      name = field.getName().toString();
      isPassive = hasNoEffect(field.getInitializer());
    } else if (member instanceof ClassTree type) {
      name = type.getSimpleName().toString();
      isPassive = true;
    }
    String own = textOf(clauses.stream().filter(clause -> clause.isWithin(member)));
    long line = lineOf(start(member));
    parts.add(
        new OutlinePart(
            name, member.toString(), own, line, member instanceof MethodTree, isPassive));
  }

  /**
   * Returns whether an initializer is surely free of side effects. It must not instantiate a class
   * of this file, since an inner class's constructor could change the process.
   */
  private boolean hasNoEffect(@Nullable Tree initializer) {
    if (initializer instanceof NewClassTree made) {
      String type = made.getIdentifier().toString().replaceAll("<.*|^[\\w.]*\\.", "");
      return haveNoEffect(made.getArguments())
          && made.getEnclosingExpression() == null
          && made.getClassBody() == null
          && !Pattern.compile("\\bclass\\s+" + Pattern.quote(type) + "\\b").matcher(text).find();
    } else if (initializer instanceof NewArrayTree array) {
      return haveNoEffect(array.getDimensions())
          && (array.getInitializers() == null || haveNoEffect(array.getInitializers()));
    } else if (initializer instanceof MethodInvocationTree call) {
      return FACTORY.matcher(call.getMethodSelect().toString()).matches()
          && haveNoEffect(call.getArguments());
    } else if (initializer instanceof MemberSelectTree selection) {
      return hasNoEffect(selection.getExpression());
    } else if (initializer instanceof BinaryTree operation) {
      return haveNoEffect(List.of(operation.getLeftOperand(), operation.getRightOperand()));
    } else if (initializer instanceof UnaryTree sign && sign.getKind() == Tree.Kind.UNARY_MINUS) {
      return hasNoEffect(sign.getExpression());
    }
    return initializer == null
        || initializer instanceof LiteralTree
        || initializer instanceof IdentifierTree;
  }

  private boolean haveNoEffect(List<? extends Tree> expressions) {
    return expressions.stream().allMatch(this::hasNoEffect);
  }

  /** Joins clauses with normalized spacing, so that layout does not affect a comparison. */
  private static String textOf(Stream<Clause> clauses) {
    return clauses
        .map(
            clause ->
                clause
                        .text
                        .replaceAll("\\s*([^\\w\\s])\\s*", " $1 ")
                        .replaceAll("\\s+", " ")
                        .strip()
                    + " ;")
        .collect(Collectors.joining(" "));
  }

  private long lineOf(int offset) {
    return unit.getLineMap().getLineNumber(offset);
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }
}
