package lamport.prover.key;

import de.uka.ilkd.key.control.KeYEnvironment;
import de.uka.ilkd.key.java.JavaTools;
import de.uka.ilkd.key.java.ProgramElement;
import de.uka.ilkd.key.java.reference.SuperReference;
import de.uka.ilkd.key.java.visitor.JavaASTCollector;
import de.uka.ilkd.key.logic.JavaBlock;
import de.uka.ilkd.key.logic.TermBuilder;
import de.uka.ilkd.key.proof.Node;
import de.uka.ilkd.key.proof.Proof;
import de.uka.ilkd.key.proof.init.InitConfig;
import de.uka.ilkd.key.proof.init.ProofInputException;
import de.uka.ilkd.key.proof.init.ProofOblInput;
import de.uka.ilkd.key.proof.io.ProblemLoaderException;
import de.uka.ilkd.key.proof.mgt.SpecificationRepository;
import de.uka.ilkd.key.prover.impl.ApplyStrategyInfo;
import de.uka.ilkd.key.rule.AbstractContractRuleApp;
import de.uka.ilkd.key.rule.ContractRuleApp;
import de.uka.ilkd.key.settings.ChoiceSettings;
import de.uka.ilkd.key.settings.ProofIndependentSettings;
import de.uka.ilkd.key.settings.ProofSettings;
import de.uka.ilkd.key.speclang.Contract;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import de.uka.ilkd.key.strategy.StrategyProperties;
import de.uka.ilkd.key.util.ProofStarter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lamport.prover.Deadline;
import lamport.prover.key.PostconditionObligation.Also;
import lamport.prover.source.Program;

/** Runs KeY without its GUI on one program, one proof obligation at a time. */
final class KeyProver implements AutoCloseable {
  /**
   * What became of one obligation.
   *
   * @param used the contracts that the proof took for granted
   * @param open empty if the proof is closed
   */
  record ProofOutcome(int steps, List<Contract> used, Optional<OpenGoal> open) {
    boolean closed() {
      return open.isEmpty();
    }
  }

  /**
   * Whether KeY prefers a callee's contract or its code. At a virtual call it can use only the
   * contract.
   */
  enum Calls {
    /**
     * Use the contract. Only this checks the callee's precondition, and terminates on a recursion.
     */
    CONTRACT,
    /** Inline the code, which often takes fewer steps. */
    CODE
  }

  /** A limit on steps, unlike one on time, gives the same verdict on every machine. */
  static final int MAX_STEPS = 12_000;

  private static final Map<String, String> STRATEGY =
      Map.of(
          StrategyProperties.LOOP_OPTIONS_KEY, StrategyProperties.LOOP_SCOPE_INV_TACLET,
          StrategyProperties.DEP_OPTIONS_KEY, StrategyProperties.DEP_ON,
          StrategyProperties.QUERY_OPTIONS_KEY, StrategyProperties.QUERY_ON,
          StrategyProperties.QUERYAXIOM_OPTIONS_KEY, StrategyProperties.QUERYAXIOM_OFF,
          StrategyProperties.NON_LIN_ARITH_OPTIONS_KEY, StrategyProperties.NON_LIN_ARITH_DEF_OPS,
          StrategyProperties.STOPMODE_OPTIONS_KEY, StrategyProperties.STOPMODE_NONCLOSE);

  private final KeYEnvironment<?> key;
  private final SourceCopies copies;
  private final Deadline deadline;

  /** The folder must be empty. KeY also writes its settings under {@code user.home}. */
  KeyProver(Program program, Path folder, Deadline deadline) throws IOException {
    this.deadline = deadline;
    Path sources = Files.createDirectory(folder.resolve("sources"));
    Path jdk = Files.createDirectory(folder.resolve("jdk"));
    copies = SourceCopies.write(program, sources);
    JdkStubs.write(program, jdk);
    configure();
    try {
      key = KeYEnvironment.load(sources.toFile(), List.of(), jdk.toFile(), List.of());
    } catch (ProblemLoaderException | RuntimeException e) {
      throw copies.worded(e);
    }
    // These rules skip the code, and with it the assertions in it.
    config()
        .setTaclets(
            config()
                .getTaclets()
                .filter(rule -> !rule.name().toString().matches("box_true|diamond_false")));
    dropContractsOfMath(key.getSpecificationRepository());
  }

  /**
   * Removes KeY's contracts for {@code Math}, so that it uses the code instead. The contract of
   * {@code Math.max} says nothing, and KeY has no public way to remove it.
   */
  private static void dropContractsOfMath(SpecificationRepository contracts) {
    try {
      var unregister =
          SpecificationRepository.class.getDeclaredMethod("unregisterContract", Contract.class);
      unregister.setAccessible(true);
      for (Contract contract : contracts.getAllContracts()) {
        if (contract.getKJT().getFullName().equals("java.lang.Math")) {
          unregister.invoke(contracts, contract);
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this is not the version of KeY that was built with", e);
    }
  }

  InitConfig config() {
    return key.getInitConfig();
  }

  ProofOutcome prove(Claim claim, Calls calls) {
    String definedness = Definedness.of(claim);
    if (!definedness.isEmpty()) {
      return prove(claim, definedness, Also.EVERYTHING, calls, MAX_STEPS);
    }
    ProofOblInput obligation =
        claim.contract() instanceof FunctionalOperationContract contract
            ? new MethodObligation(config(), contract)
            : claim.contract().createProofObl(config());
    return prove(obligation, calls, MAX_STEPS);
  }

  /** Proves the given JML postconditions from a claim's precondition and code. */
  ProofOutcome prove(Claim claim, String clauses, Also also, Calls calls, int maxSteps) {
    return prove(new PostconditionObligation(config(), claim, clauses, also), calls, maxSteps);
  }

  private ProofOutcome prove(ProofOblInput obligation, Calls calls, int maxSteps) {
    Proof proof;
    try {
      proof = key.createProof(obligation);
    } catch (ProofInputException e) {
      throw copies.worded(e);
    }
    try {
      if (calls == Calls.CODE) {
        search(proof, StrategyProperties.METHOD_EXPAND, maxSteps);
      }
      Optional<OpenGoal> open =
          proof.closed()
              ? Optional.empty()
              : search(proof, StrategyProperties.METHOD_CONTRACT, maxSteps);
      open =
          open.isEmpty() && takesSuperByContract(proof) ? Optional.of(OpenGoal.SUPER_CALL) : open;
      return new ProofOutcome(proof.countNodes(), usedIn(proof), open);
    } finally {
      proof.dispose();
    }
  }

  private static boolean takesSuperByContract(Proof proof) {
    for (Iterator<Node> nodes = proof.root().subtreeIterator(); nodes.hasNext(); ) {
      if (nodes.next().getAppliedRuleApp() instanceof ContractRuleApp call) {
        JavaBlock code = TermBuilder.goBelowUpdates(call.posInOccurrence().subTerm()).javaBlock();
        JavaASTCollector prefixes =
            new JavaASTCollector(
                (ProgramElement) JavaTools.getActiveStatement(code), SuperReference.class);
        prefixes.start();
        if (!prefixes.getNodes().isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the contracts that a proof used. KeY's own list of them misses some. */
  private static List<Contract> usedIn(Proof proof) {
    List<Contract> used = new ArrayList<>();
    for (Iterator<Node> nodes = proof.root().subtreeIterator(); nodes.hasNext(); ) {
      if (nodes.next().getAppliedRuleApp() instanceof AbstractContractRuleApp call) {
        Contract combined = call.getInstantiation();
        List<Contract> cases =
            proof.getServices().getSpecificationRepository().splitContract(combined).stream()
                .toList();
        used.addAll(cases.isEmpty() ? List.of(combined) : cases);
      }
    }
    return used;
  }

  @Override
  public void close() {
    key.dispose();
  }

  private static void configure() {
    // KeY's default integers never overflow, which would hide the very cases that matter here.
    ChoiceSettings settings = ProofSettings.DEFAULT_SETTINGS.getChoiceSettings();
    Map<String, String> choices = new HashMap<>(settings.getDefaultChoices());
    choices.put("intRules", "intRules:javaSemantics");
    choices.put("runtimeExceptions", "runtimeExceptions:allow");
    choices.put("assertions", "assertions:safe");
    choices.put("methodExpansion", "methodExpansion:modularOnly");
    settings.setDefaultChoices(choices);
    // These labels serve only KeY's GUI, and slow down every step.
    ProofIndependentSettings.DEFAULT_INSTANCE.getTermLabelSettings().setUseOriginLabels(false);
  }

  private Optional<OpenGoal> search(Proof proof, String calls, int maxSteps) {
    StrategyProperties properties = new StrategyProperties();
    properties.putAll(STRATEGY);
    properties.put(StrategyProperties.METHOD_OPTIONS_KEY, calls);
    proof.getSettings().getStrategySettings().setActiveStrategyProperties(properties);
    ProofStarter starter = new ProofStarter(false);
    starter.init(proof);
    starter.setStrategyProperties(properties);
    starter.setMaxRuleApplications(maxSteps);
    starter.setTimeout(deadline.timeout());
    ApplyStrategyInfo info;
    try {
      info = starter.start();
    } catch (RuntimeException e) {
      return Optional.of(OpenGoal.failure(e));
    }
    return proof.closed()
        ? Optional.empty()
        : Optional.of(OpenGoal.of(proof, info, copies, deadline));
  }
}
