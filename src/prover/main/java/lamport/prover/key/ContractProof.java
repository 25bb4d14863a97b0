package lamport.prover.key;

import de.uka.ilkd.key.speclang.Contract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.prover.ClaimResult;
import lamport.prover.ClaimResult.ClaimStatus;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.key.KeyProver.Calls;
import lamport.prover.key.KeyProver.ProofOutcome;
import lamport.prover.source.Method;
import lamport.prover.source.Program;

/**
 * {@code lamport prove} on Java: tries every claim, then looks into the open ones, and words it
 * all.
 */
public final class ContractProof {
  private static final String VACUOUS =
      "vacuous: KeY also proves that it never returns, so any ensures would do; look for a contradiction in requires, the invariant or a callee's contract";

  private final Program program;
  private final KeyProver prover;
  private final Deadline deadline;
  private final Verdicts verdicts;
  private final List<Claim> claims;

  /** The ids of the claims that can be proved only with the code of their callees. */
  private final Set<String> callingSuper = new HashSet<>();

  private boolean anyIsVacuous;

  private ContractProof(Program program, KeyProver prover, Deadline deadline) {
    this.program = program;
    this.prover = prover;
    this.deadline = deadline;
    List<Claim> all = ClaimFinder.of(program, prover.config().getServices());
    Verdicts every = new Verdicts(program, all);
    this.verdicts = every;
    this.claims = all.stream().filter(claim -> !every.isTrusted(claim.owner())).toList();
  }

  /** KeY's copies of the files go into the folder, which must be empty. */
  public static ClaimResult of(
      List<InputText> files, Path folder, Deadline deadline, Consumer<String> progress)
      throws IOException {
    return of(Program.read(files), files, folder, deadline, progress);
  }

  static ClaimResult of(
      Program program,
      List<InputText> files,
      Path folder,
      Deadline deadline,
      Consumer<String> progress)
      throws IOException {
    if (program.classes().values().stream()
            .filter(type -> !type.isTrusted())
            .flatMap(type -> type.members().stream())
            .allMatch(method -> method.cases().isEmpty())
        && program.classes().values().stream().noneMatch(Program.ProgramClass::isTrusted)) {
      throw noContract(files);
    }
    progress.accept("starting KeY");
    try (KeyProver prover = new KeyProver(program, folder, deadline)) {
      ContractProof proof = new ContractProof(program, prover, deadline);
      if (proof.claims.stream().allMatch(claim -> claim.isImplicit() || claim.method().isEmpty())) {
        throw noContract(files);
      }
      proof.run(progress);
      return proof.result();
    }
  }

  private static BadInput noContract(List<InputText> files) {
    return new BadInput(
        files.stream().map(InputText::name).collect(Collectors.joining(", "))
            + ": no method has a contract, so there is nothing to prove; write one above a method, such as //@ ensures \\result >= 0;");
  }

  private void run(Consumer<String> progress) {
    Map<Claim, OpenGoal> open = new LinkedHashMap<>();
    for (int at = 0; at < claims.size() && !deadline.hasPassed(); at++) {
      Claim claim = claims.get(at);
      progress.accept("%d of %d: %s".formatted(at + 1, claims.size(), claim.name()));
      Optional<String> recursion = claim.method().flatMap(Method::unmeasuredRecursion);
      if (claim.isNative()) {
        verdicts.open(claim, List.of("it is native, so there is no code to prove"));
      } else if (claim.mayDiverge() && claim.method().filter(Method::hasDecreases).isPresent()) {
        verdicts.open(
            claim,
            List.of(
                "termination: KeY would skip decreases under diverges true; leave out one of them"));
      } else if (recursion.isPresent()) {
        verdicts.open(
            claim,
            List.of(
                "termination: the method "
                    + recursion.get()
                    + " is recursive, so it needs a contract with measured_by"));
      } else if (!claim.isAbstract()) {
        attempt(claim).ifPresent(goal -> open.put(claim, goal));
      }
    }
    open.forEach(
        (claim, goal) -> {
          progress.accept("finding what stays open in " + claim.name());
          Calls calls = callingSuper.contains(claim.id()) ? Calls.CODE : Calls.CONTRACT;
          Diagnosis diagnosis = Diagnosis.of(prover, claim, goal, calls, deadline);
          verdicts.open(claim, diagnosis.reasons);
          diagnosis.keepsInvariantBy.ifPresent(
              contracts -> verdicts.keepsInvariant(claim, contracts));
        });
    verdicts.settle();
  }

  private Optional<OpenGoal> attempt(Claim claim) {
    Calls calls = Calls.CONTRACT;
    ProofOutcome outcome = prover.prove(claim, calls);
    boolean mayInline =
        !outcome.used().isEmpty() && outcome.used().stream().noneMatch(Contract::hasMby);
    if (outcome.open().filter(OpenGoal.SUPER_CALL::equals).isPresent()) {
      callingSuper.add(claim.id());
    }
    if (callingSuper.contains(claim.id())
        || (mayInline && outcome.open().filter(OpenGoal::isAtLimit).isPresent())) {
      calls = Calls.CODE;
      outcome = prover.prove(claim, calls);
    }
    if (outcome.closed()
        && !claim.isImplicit()
        && Diagnosis.isVacuous(prover, claim, calls, outcome.steps())) {
      anyIsVacuous = true;
      verdicts.open(claim, List.of(VACUOUS));
      verdicts.keepsInvariant(claim, outcome.used());
    } else if (outcome.closed() && !deadline.hasPassed()) {
      verdicts.closed(claim, outcome.used());
    }
    return outcome.open();
  }

  private ClaimResult result() {
    StringBuilder text = new StringBuilder();
    int width =
        claims.stream().mapToInt(claim -> claim.place().toString().length()).max().orElse(1);
    for (Claim claim : claims) {
      List<String> reasons = verdicts.reasons(claim);
      text.append(
          ("%-10s  %-" + width + "s  %s%s\n")
              .formatted(
                  reasons.isEmpty() ? "proved" : "NOT PROVED",
                  claim.place(),
                  claim.name(),
                  qualifier(claim)));
      reasons.forEach(reason -> text.append("    ").append(reason).append('\n'));
    }
    Set<String> unchecked = new LinkedHashSet<>(program.leftOut());
    if (!unchecked.isEmpty()) {
      text.append("\nNo contract, so not checked: ")
          .append(String.join(", ", unchecked))
          .append('\n');
    }
    Set<String> exposed = new TreeSet<>();
    claims.stream()
        .filter(claim -> verdicts.reasons(claim).isEmpty())
        .flatMap(claim -> Stream.ofNullable(program.classes().get(claim.owner())))
        .forEach(type -> exposed.addAll(type.ownership().openFields()));
    if (!exposed.isEmpty()) {
      text.append(
          "\nNot private, so assumed to be assigned by no other file: "
              + String.join(", ", exposed)
              + "\n");
    }
    long open = claims.stream().filter(claim -> !verdicts.reasons(claim).isEmpty()).count();
    if (open == 0) {
      text.append(
          "\nProved: %d of %d, in Java's integers.\n".formatted(claims.size(), claims.size()));
      return new ClaimResult(ClaimStatus.PROVED, text.toString());
    }
    text.append("\nNot proved: %d of %d.\n".formatted(open, claims.size()));
    return new ClaimResult(
        anyIsVacuous ? ClaimStatus.REFUTED : ClaimStatus.UNKNOWN, text.toString());
  }

  private static String qualifier(Claim claim) {
    if (claim.isImplicit()) {
      return " (invariant and assertions only)";
    } else if (claim.isAbstract()) {
      return " (for the subclasses in these files)";
    }
    boolean mayThrow = claim.written().filter(each -> each.text().mayThrowAnything()).isPresent();
    return (claim.mayDiverge() ? " (if it terminates)" : "")
        + (mayThrow ? " (it may throw any exception; signals_only lists them)" : "");
  }
}
