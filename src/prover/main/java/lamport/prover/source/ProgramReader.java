package lamport.prover.source;

import com.sun.source.tree.MethodTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import lamport.prover.InputText;
import lamport.source.Clause.ClauseKind;

/** Compiles the files, leaves out the methods that no proof needs, and checks what remains. */
final class ProgramReader {
  private final ProgramMembers all;
  private final CallGraph graph;
  private final Map<ExecutableElement, Method> methods = new LinkedHashMap<>();

  private ProgramReader(ProgramMembers all) {
    this.all = all;
    this.graph = new CallGraph(all);
  }

  static Program read(List<InputText> files) throws IOException {
    List<InputText> library = ProverLibrary.neededBy(files);
    List<Unit> units = Javac.analyze(Stream.concat(files.stream(), library.stream()).toList());
    ProgramReader reader = new ProgramReader(ProgramMembers.of(units));
    List<String> leftOut = reader.keepNeededMethods();
    JavaSubset.require(units, reader.all);
    List<Unit> trusted =
        ProverLibrary.isReplacedBy(files) ? List.of() : units.subList(files.size(), units.size());
    Map<String, Program.ProgramClass> classes = new LinkedHashMap<>();
    reader.all.classes.forEach(
        (type, at) ->
            classes.put(type.toString(), reader.type(type, at, trusted.contains(at.unit()))));
    Map<String, Method> byId = new LinkedHashMap<>();
    reader.methods.values().forEach(method -> byId.put(method.id(), method));
    List<InputText> sources =
        units.stream()
            .map(unit -> new InputText(unit.text().input.name(), unit.text().toString()))
            .toList();
    return new Program(sources, byId, classes, leftOut);
  }

  /**
   * Blanks out the methods that no proof needs, and returns their names. A {@code main} or a {@code
   * toString} may thus use Java that KeY cannot read.
   */
  private List<String> keepNeededMethods() {
    List<String> leftOut = new ArrayList<>();
    Set<ExecutableElement> needed = graph.needed();
    all.methods.forEach(
        (element, at) -> {
          if (!needed.contains(element)) {
            leftOut.add(
                element.getEnclosingElement().getSimpleName() + "." + element.getSimpleName());
            at.unit().blank(at.tree());
            return;
          }
          if (at.unit().end(at.tree()) < 0) {
            addDefaultConstructor(element, at);
          }
          methods.put(element, method(element, at));
        });
    return leftOut;
  }

  /** KeY makes obligations only for constructors that are written out. */
  private static void addDefaultConstructor(ExecutableElement constructor, Declaration at) {
    SourceText text = at.unit().text();
    int brace = text.code().indexOf('{', at.unit().start(at.path().getParentPath().getLeaf()));
    text.insert(
        brace + 1, " public " + constructor.getEnclosingElement().getSimpleName() + "() {} ");
  }

  private Method method(ExecutableElement element, Declaration at) {
    Element owner = element.getEnclosingElement();
    String parameters =
        element.getParameters().stream()
            .map(
                each ->
                    each.asType()
                        .toString()
                        .replaceAll("@[\\w.]+(\\([^)]*\\))?,?|\\s", "")
                        .replace("...", "[]"))
            .collect(Collectors.joining(", ", "(", ")"));
    Name name =
        element.getKind() == ElementKind.CONSTRUCTOR
            ? owner.getSimpleName()
            : element.getSimpleName();
    return new Method(
        owner.toString(),
        name + parameters,
        at.place(),
        at.cases(),
        Method.exceptionsOf((MethodTree) at.tree()),
        at.inBody(),
        graph.mayWrite(element),
        graph.hasAssertions(element),
        graph.hasInBody(element, ClauseKind.DECREASES),
        graph.isOnlyCalledOnThis(element),
        graph.unmeasuredRecursion(element));
  }

  private Program.ProgramClass type(TypeElement type, Declaration at, boolean isTrusted) {
    Set<Element> members = new LinkedHashSet<>(type.getEnclosedElements());
    members.addAll(at.unit().task().getElements().getAllMembers(type));
    return new Program.ProgramClass(
        at.place(),
        isTrusted,
        all.hasInvariant(type),
        methods.keySet().stream()
            .filter(members::contains)
            .map(each -> Objects.requireNonNull(methods.get(each)))
            .toList(),
        OwnershipRule.apply(type, all, graph, methods));
  }
}
