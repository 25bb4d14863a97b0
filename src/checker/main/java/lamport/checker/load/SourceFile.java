package lamport.checker.load;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import lamport.source.JmlComment;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a source declares and what it refers to, as far as its syntax tells. */
final class SourceFile {
  private static final Pattern TEST_LIBRARY =
      Pattern.compile(
          "(org\\.(junit|testng|assertj|mockito)|junit|net\\.jqwik|lamport\\.junit)\\..*");

  private static final Pattern PREDICATE_MARK =
      Pattern.compile("(lamport\\.model\\.)?(Invariant|Reachable|Eventually)");

  /** Finds class names in JML comments, which may be the only place that refers to a class. */
  private static final Pattern TYPE_NAME = Pattern.compile("\\b(\\p{Ll}\\w*\\.){0,9}\\p{Lu}\\w*");

  /**
   * A top-level or a member type.
   *
   * @param name the binary name
   * @param supertypes as they are written, without type arguments
   * @param takesTwoInts whether it has the constructor that a protocol needs
   */
  record DeclaredClass(
      String name, List<String> supertypes, boolean isConcrete, boolean takesTwoInts) {
    String simpleName() {
      return SourceFile.simpleName(name);
    }
  }

  final InputFile file;
  final String text;
  final boolean hasSyntaxErrors;
  final List<DeclaredClass> types = new ArrayList<>();

  /**
   * The names of its methods with {@code @Invariant}, {@code @Reachable} or {@code @Eventually}.
   */
  final List<String> predicates = new ArrayList<>();

  private final CompilationUnitTree tree;
  private final String packageName;

  /** The simple and qualified names that occur in the source, including imports such as "a.b.*". */
  private final Set<String> mentions = new TreeSet<>();

  /**
   * The packages in which a simple name is looked up: the file's own, and those imported with "*".
   */
  private final List<String> prefixes = new ArrayList<>();

  private SourceFile(InputFile file, String text, CompilationUnitTree tree, boolean broken) {
    this.file = file;
    this.text = text;
    this.tree = tree;
    hasSyntaxErrors = broken;
    packageName = tree.getPackageName() == null ? "" : tree.getPackageName().toString();
  }

  static SourceFile of(InputFile file, String text, CompilationUnitTree tree, boolean broken) {
    SourceFile source = new SourceFile(file, text, tree, broken);
    String own = source.packageName.isEmpty() ? "" : source.packageName + ".";
    tree.getTypeDecls().forEach(declaration -> source.addTypes(own, declaration));
    if (broken && source.types.isEmpty()) {
      // Assume that it declares the class that its name suggests, so that its errors are shown if
      // that class is needed.
      String stem = file.inside().replaceFirst("(?s).*[/_]", "").replaceFirst("\\.\\w+$", "");
      source.types.add(new DeclaredClass(own + stem, List.of(), true, true));
    }
    source.addMentions();
    for (JmlComment comment : JmlComment.in(text)) {
      TYPE_NAME
          .matcher(text)
          .region(comment.body(), comment.bodyEnd())
          .results()
          .forEach(name -> source.mentions.add(name.group()));
    }
    source.prefixes.add(own);
    source.mentions.stream()
        .filter(name -> name.endsWith(".*"))
        .forEach(name -> source.prefixes.add(name.substring(0, name.length() - 1)));
    return source;
  }

  static String simpleName(String name) {
    return name.replaceFirst(".*[.$]", "");
  }

  boolean isTest() {
    return imports().anyMatch(TEST_LIBRARY.asMatchPredicate()) || file.isInTestFolder(packageName);
  }

  /**
   * Returns every qualified name that the source may refer to. An imported class or a member class
   * hides other classes with the same simple name.
   */
  Stream<String> references() {
    Set<String> shadowed = new TreeSet<>();
    imports().map(SourceFile::simpleName).forEach(shadowed::add);
    if (tree.getTypeDecls().size() == 1) {
      types.stream()
          .filter(type -> type.name.indexOf('$') == type.name.lastIndexOf('$'))
          .forEach(type -> shadowed.add(type.simpleName()));
    }
    return mentions.stream().filter(name -> !shadowed.contains(name)).flatMap(this::qualified);
  }

  /** The qualified names that a type's name may stand for here. */
  Stream<String> meaningsOf(String written) {
    return Stream.concat(references(), Stream.of("java.lang." + written))
        .filter(name -> ("." + name).endsWith("." + written));
  }

  /** The code without its layout, its comments, and its package. */
  String code() {
    return hasSyntaxErrors ? text : imports().sorted().toList() + "" + tree.getTypeDecls();
  }

  private Stream<String> qualified(String name) {
    return name.contains(".") ? Stream.of(name) : prefixes.stream().map(prefix -> prefix + name);
  }

  private Stream<String> imports() {
    return tree.getImports().stream().map(line -> line.getQualifiedIdentifier().toString());
  }

  private void addTypes(String prefix, Tree declaration) {
    if (declaration instanceof ClassTree type) {
      List<Tree> supertypes = new ArrayList<>(type.getImplementsClause());
      Tree superclass = type.getExtendsClause();
      if (superclass != null) {
        supertypes.add(superclass);
      }
      String name = prefix + type.getSimpleName();
      types.add(
          new DeclaredClass(
              name,
              supertypes.stream().map(one -> one.toString().replaceFirst("(?s)<.*", "")).toList(),
              type.getKind() != Tree.Kind.INTERFACE
                  && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT),
              type.getKind() == Tree.Kind.RECORD
                  || type.getMembers().stream().anyMatch(SourceFile::isConstructorOfTwoInts)));
      type.getMembers().forEach(member -> addTypes(name + "$", member));
    }
  }

  private static boolean isConstructorOfTwoInts(Tree member) {
    return member instanceof MethodTree method
        && method.getName().contentEquals("<init>")
        && method.getParameters().stream()
            .map(parameter -> String.valueOf(parameter.getType()))
            .toList()
            .equals(List.of("int", "int"));
  }

  private void addMentions() {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        mentions.add(name.getName().toString());
        return null;
      }

      @Override
      public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
        if (method.getModifiers().getAnnotations().stream()
            .anyMatch(
                mark -> PREDICATE_MARK.matcher(mark.getAnnotationType().toString()).matches())) {
          predicates.add(method.getName().toString());
        }
        return super.visitMethod(method, null);
      }

      @Override
      public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
        Tree start = select;
        while (start instanceof MemberSelectTree inner) {
          start = inner.getExpression();
        }
        if (start instanceof IdentifierTree) {
          mentions.add(select.toString());
        }
        return super.visitMemberSelect(select, null);
      }
    }.scan(tree, null);
  }
}
