package lamport.prover.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import lamport.prover.Place;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term;
import lamport.source.Term.TermKind;
import lamport.source.TypeParser;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds the locations that the invariant of a class reads, with what it inherits and implies. */
final class InvariantReads {
  /** KeY's keywords whose result depends only on their arguments, and not on the heap. */
  private static final String OF_VALUES = "\\(?\\\\(seq|dl_seq|bigint|typeof|type)(?s:.*)";

  final Set<AccessPath> paths = new LinkedHashSet<>();

  /** The classes whose invariants it includes. */
  final Set<String> classes = new TreeSet<>();

  private final ProgramMembers all;
  private final AccessPath self;
  private final Deque<String> bound = new ArrayDeque<>();

  private InvariantReads(TypeElement type, ProgramMembers all) {
    this.all = all;
    self = AccessPath.thisOf(type);
  }

  /** Lists the locations for a class. Throws {@link NotOwned} if they cannot be determined. */
  static InvariantReads of(TypeElement type, ProgramMembers all) {
    InvariantReads reads = new InvariantReads(type, all);
    all.nonNullFields(type).forEach(field -> reads.nonNull(reads.read(reads.self.field(field))));
    for (Clause invariant : all.invariants(type).toList()) {
      try {
        reads.valueOf(invariant.predicate(), invariant);
      } catch (NotOwned cause) {
        throw new NotOwned("at " + Place.of(invariant) + " " + cause.how);
      }
    }
    return reads;
  }

  AccessPath read(AccessPath path) {
    paths.add(path);
    return path;
  }

  /**
   * Adds what a {@code non_null} reads. In JML it also applies to the elements of an array of
   * objects.
   */
  private void nonNull(AccessPath value) {
    AccessPath element = value.element();
    if (element != null && element.type() != null && !element.type().getKind().isPrimitive()) {
      nonNull(read(element));
    }
  }

  /** Records what a term reads, and returns the locations whose value the term may have. */
  private List<AccessPath> valueOf(Term term, Clause clause) {
    if (term.kind() == TermKind.QUANTIFIER) {
      return quantifier(term, clause);
    }
    List<List<AccessPath>> parts =
        term.parts().stream().map(part -> valueOf(part, clause)).toList();
    List<AccessPath> any = parts.stream().flatMap(List::stream).toList();
    return switch (term.kind()) {
      case LITERAL -> term.word().matches("|(.*\\.)?(this|super)") ? List.of(self) : List.of();
      case NAME -> bound.contains(term.word()) ? List.of() : named(term.word(), clause);
      case FIELD ->
          any.isEmpty()
              ? staticFields(
                  term.word(), owner -> owner.getSimpleName().contentEquals(term.part(0).word()))
              : any.stream().flatMap(owner -> members(owner, term.word()).stream()).toList();
      case INDEX, RANGE -> parts.get(0).stream().map(this::element).toList();
      case CALL -> call(term, parts);
      case INVARIANT_FOR -> {
        all.classes.keySet().stream()
            .filter(type -> any.isEmpty() || any.stream().anyMatch(value -> mayBeA(value, type)))
            .forEach(type -> classes.add(type.toString()));
        yield List.of();
      }
      case UNARY, BINARY -> List.of();
      case CONDITIONAL, JAVA -> any;
      default -> {
        if (term.text().startsWith("\\nonnullelements")) {
          any.forEach(this::nonNull);
        } else if (term.kind() != TermKind.UNCHECKABLE || !term.text().matches(OF_VALUES)) {
          throw new NotOwned(
              "has " + term.text() + ", of which it is not known what it reads; name the fields");
        }
        yield any;
      }
    };
  }

  private List<AccessPath> quantifier(Term term, Clause clause) {
    List<Term> variables = term.variables();
    for (Term variable : variables) {
      if (!TypeParser.PRIMITIVES.contains(variable.text()) && !variable.text().equals("\\bigint")) {
        throw new NotOwned(
            "speaks of every " + variable.text() + ", also those of others; quantify over indices");
      }
      bound.push(variable.word());
    }
    term.parts().stream().skip(variables.size()).forEach(part -> valueOf(part, clause));
    variables.forEach(variable -> bound.pop());
    return List.of();
  }

  /**
   * Resolves a simple name to the fields of {@code this} and the static fields of enclosing classes
   * that it may mean. The name of a class gives nothing.
   */
  private List<AccessPath> named(String name, Clause clause) {
    List<Element> visible = new ArrayList<>();
    all.classes.forEach(
        (type, at) -> {
          if (at.unit().jml().equals(clause.source)
              && at.unit().start(at.tree()) <= clause.offset
              && clause.offset < at.unit().end(at.tree())) {
            all.lineage(type).forEach(visible::add);
          }
        });
    return Stream.concat(
            members(self, name).stream(), staticFields(name, visible::contains).stream())
        .toList();
  }

  private List<AccessPath> staticFields(String name, Predicate<Element> isOwner) {
    return List.copyOf(all.fields.keySet()).stream()
        .filter(
            field ->
                field.getSimpleName().contentEquals(name)
                    && field.getModifiers().contains(Modifier.STATIC))
        .filter(
            field ->
                all.classes.keySet().stream()
                    .filter(isOwner)
                    .anyMatch(type -> all.inherits(type, field.getEnclosingElement())))
        .map(field -> read(self.field(field)))
        .toList();
  }

  /**
   * Resolves a field of an object. Subclasses are searched too, since the object may have been
   * cast.
   */
  private List<AccessPath> members(AccessPath owner, String name) {
    List<AccessPath> found = new ArrayList<>();
    all.classes.forEach(
        (type, at) -> {
          if (mayBeA(owner, type)) {
            ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().contentEquals(name))
                .forEach(field -> found.add(read(owner.field(field))));
            at.all()
                .filter(clause -> clause.is(ClauseKind.GHOST))
                .flatMap(ghost -> ghost.terms.stream())
                .filter(ghost -> ghost.word().equals(name))
                .forEach(ghost -> found.add(ghostValue(read(owner.ghost(name)), ghost)));
          }
        });
    return found;
  }

  /** The elements of a ghost array are those of whatever array it has been set to. */
  private AccessPath ghostValue(AccessPath path, Term declaration) {
    if (declaration.text().endsWith("]")) {
      read(path.ghost("[*]"));
    }
    return path;
  }

  /**
   * Records a read of an array's elements. A ghost sequence is one value, so indexing it reads only
   * the ghost.
   */
  AccessPath element(AccessPath array) {
    AccessPath element = array.element();
    if (element == null && array.type() != null) {
      throw new NotOwned("casts " + array + " to an array; declare it as one");
    }
    return element == null ? array : read(element);
  }

  private List<AccessPath> call(Term call, List<List<AccessPath>> parts) {
    List<AccessPath> results = new ArrayList<>();
    for (ExecutableElement method : all.methodList()) {
      boolean mayBeMeant =
          method.getSimpleName().contentEquals(call.word())
              && (method.isVarArgs() || method.getParameters().size() == parts.size() - 1)
              && (method.getModifiers().contains(Modifier.STATIC)
                  || parts.get(0).stream()
                      .anyMatch(value -> mayBeA(value, method.getEnclosingElement())));
      if (mayBeMeant) {
        results.addAll(MethodReads.of(method, parts, null, this, all));
      }
    }
    return results;
  }

  private boolean mayBeA(AccessPath value, @Nullable Element type) {
    TypeMirror known = value.type();
    // The value is this. Its subclasses need not be considered, since each is analyzed separately.
    if (value.selectors().isEmpty()) {
      return known instanceof DeclaredType own && all.inherits(own.asElement(), type);
    }
    return known == null || type == null || all.areRelated(known, type.asType());
  }
}
