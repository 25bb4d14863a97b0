package lamport.prover.key;

import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.speclang.Contract;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lamport.prover.source.Method;
import lamport.prover.source.Program;

/** A claim is proved only if its proof is closed, and all that the proof rests on is proved too. */
final class Verdicts {
  private final Program program;
  private final List<Claim> claims;
  private final Map<String, Claim> byId = new HashMap<>();

  /** The contracts that each closed proof used. The keys of these maps are {@link Claim#id}. */
  private final Map<String, List<Contract>> used = new HashMap<>();

  /** The same for the proof that the code keeps the class invariant. */
  private final Map<String, List<Contract>> usedForInvariant = new HashMap<>();

  private final Map<String, List<String>> reasons = new HashMap<>();

  Verdicts(Program program, List<Claim> claims) {
    this.program = program;
    this.claims = claims;
    claims.forEach(claim -> byId.put(claim.id(), claim));
  }

  void closed(Claim claim, List<Contract> contracts) {
    used.put(claim.id(), contracts);
    keepsInvariant(claim, contracts);
  }

  void keepsInvariant(Claim claim, List<Contract> contracts) {
    usedForInvariant.put(claim.id(), contracts);
  }

  void open(Claim claim, List<String> why) {
    reasons.put(claim.id(), why);
  }

  /** Returns why a claim is not proved, or an empty list if it is. Call {@link #settle} first. */
  List<String> reasons(Claim claim) {
    return reasons.getOrDefault(claim.id(), List.of());
  }

  /** Marks as unproved each claim that depends on an unproved one, until nothing changes. */
  void settle() {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Claim claim : claims) {
        Optional<String> flaw =
            reasons.containsKey(claim.id()) || isTrusted(claim.owner())
                ? Optional.empty()
                : flaw(claim);
        if (flaw.isPresent()) {
          open(claim, List.of(flaw.get()));
          changed = true;
        }
      }
    }
  }

  private Optional<String> flaw(Claim claim) {
    if (claim.isAbstract()) {
      List<Claim> code = implementations(claim).filter(each -> !each.isAbstract()).toList();
      return code.isEmpty()
          ? Optional.of(
              "no class in these files implements it or inherits it, so there is nothing to prove it of; add one, or move the contract to one")
          : firstOpen(code.stream());
    } else if (!used.containsKey(claim.id())) {
      return Optional.of(OpenGoal.OUT_OF_TIME);
    }
    List<Contract> contracts = used.getOrDefault(claim.id(), List.of());
    return circular(claim).or(() -> unprovedAmong(contracts)).or(() -> assumedInvariant(claim));
  }

  /**
   * Returns why the invariant that a claim assumes may be false, if it may. An implicit claim
   * without assertions says only that its method keeps the invariant, so it still counts if another
   * method breaks it.
   */
  private Optional<String> assumedInvariant(Claim claim) {
    boolean isAlone =
        claim.isConstructor()
            && claims.stream()
                .noneMatch(other -> other.isAboutAnObject() && other.owner().equals(claim.owner()));
    if (claim.method().isEmpty() || !(claim.isAboutAnObject() || isAlone)) {
      return Optional.empty();
    }
    return claim.isImplicit() && !claim.method().get().hasAssertions()
        ? breach(claim.owner())
        : brokenInvariant(claim.owner(), new HashSet<>());
  }

  private Optional<String> breach(String owner) {
    return Optional.ofNullable(program.classes().get(owner))
        .flatMap(type -> type.ownership().breach())
        .map(
            how ->
                "it assumes the invariant of " + owner.replaceAll(".*\\.", "") + ", which " + how);
  }

  /** Returns the claim itself, and its inherited copy in each subclass. */
  private Stream<Claim> implementations(Claim claim) {
    return claims.stream()
        .filter(each -> claim.appliesTo(each.contract().getKJT()))
        .filter(
            each ->
                each.equals(claim)
                    || (claim.isAboutAnObject() && each.origin().equals(claim.origin())));
  }

  private Optional<String> unprovedAmong(List<Contract> contracts) {
    for (Contract contract : contracts) {
      Claim callee = byId.get(contract.getName());
      if (callee == null && !isSoundInLibrary(contract)) {
        return Optional.of(
            "it rests on what KeY assumes of "
                + contract.getTarget().name().toString().replace("::", "."));
      }
    }
    return firstOpen(callees(contracts));
  }

  /**
   * Returns the claims that the use of some contracts depends on. A call may be dispatched to any
   * subclass, and so may a call inside a trusted class of the model.
   */
  private Stream<Claim> callees(List<Contract> contracts) {
    return contracts.stream()
        .flatMap(contract -> Stream.ofNullable(byId.get(contract.getName())))
        .flatMap(
            callee ->
                Stream.concat(
                    implementations(callee),
                    claims.stream()
                        .filter(each -> isTrusted(callee.owner()) && overridesTrusted(each))))
        .distinct();
  }

  private boolean overridesTrusted(Claim claim) {
    return !isTrusted(claim.owner())
        && claim.contract() instanceof FunctionalOperationContract contract
        && isTrusted(contract.getSpecifiedIn().getFullName())
        && claim.method().filter(code -> !isTrusted(code.owner())).isPresent();
  }

  boolean isTrusted(String className) {
    Program.ProgramClass type = program.classes().get(className);
    return type != null && type.isTrusted();
  }

  static boolean isSoundInLibrary(Contract contract) {
    return contract.getTarget() instanceof IProgramMethod method
        && method.isConstructor()
        && method
            .getContainerType()
            .getFullName()
            .matches("java\\.lang\\.(Object|Throwable|NullPointerException)");
  }

  private Optional<String> firstOpen(Stream<Claim> others) {
    return others
        .filter(other -> reasons.containsKey(other.id()))
        .findFirst()
        .map(
            other ->
                "it rests on %s at %s, which is not proved".formatted(other.name(), other.place()));
  }

  /**
   * Detects a proof that depends on itself through a contract without {@code measured_by}. KeY
   * checks that a recursion ends only where the contracts have one.
   */
  private Optional<String> circular(Claim claim) {
    return reachedFrom(claim).stream()
        .filter(
            other ->
                !other.contract().hasMby()
                    && !isTrusted(other.owner())
                    && reachedFrom(other).contains(claim))
        .findFirst()
        .map(
            other ->
                "termination: its proof is circular; give each contract in the recursion a measured_by, starting with "
                    + other.name());
  }

  private Set<Claim> reachedFrom(Claim claim) {
    Set<Claim> reached = new LinkedHashSet<>();
    for (Deque<Claim> left = new ArrayDeque<>(List.of(claim)); !left.isEmpty(); ) {
      callees(used.getOrDefault(left.remove().id(), List.of()))
          .filter(reached::add)
          .forEach(left::add);
    }
    return reached;
  }

  /**
   * Returns why a class's invariant is not established, if it is not. Each method assumes it, so
   * every constructor must be proved to establish it, and every method that writes to keep it.
   */
  private Optional<String> brokenInvariant(String owner, Set<String> seen) {
    Program.ProgramClass type = program.classes().get(owner);
    if (type == null || !type.hasInvariant() || !seen.add(owner)) {
      return Optional.empty();
    }
    for (Claim other : claims) {
      List<Contract> contracts = usedForInvariant.get(other.id());
      boolean mayWrite =
          other.method().filter(code -> code.mayWrite() && !code.isOnlyCalledOnThis()).isPresent();
      if (other.owner().equals(owner)
          && !type.isTrusted()
          && !other.isAbstract()
          && (other.isConstructor() || (other.isAboutAnObject() && mayWrite))
          && other.contract() instanceof FunctionalOperationContract
          && (contracts == null || unprovedAmong(contracts).isPresent())) {
        return Optional.of(
            "it assumes the class invariant, which is not proved of %s at %s"
                .formatted(other.name(), other.place()));
      }
    }
    List<Method> keepers = type.ownership().keepers();
    Stream<Claim> ofKeepers =
        claims.stream().filter(each -> each.method().filter(keepers::contains).isPresent());
    return breach(owner)
        .or(() -> firstOpen(ofKeepers))
        .or(
            () ->
                type.ownership().classes().stream()
                    .flatMap(included -> brokenInvariant(included, seen).stream())
                    .findFirst());
  }
}
