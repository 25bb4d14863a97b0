package lamport.corpus;

import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.List;

/** A change to a class or to its check that has no bearing on what the protocol does. */
enum HarmlessEdit {
  STATIC_FIELD,
  LOGGER,
  PRINTING,
  PRINTED_TIME,
  UNUSED_DURABLE_FIELD,
  TRUE_JML,
  TIMER_NEVER_SET,
  TIMER_ALWAYS_SET,
  ONE_THREAD,
  THREE_THREADS,
  /** It makes the states endless, so the check may have to give up. */
  STATISTICS;

  boolean fits(Specimen specimen) {
    if (this != TIMER_NEVER_SET && this != TIMER_ALWAYS_SET) {
      return true;
    }
    Syntax syntax = new Syntax(specimen);
    return !syntax.implementsInterface("Timed") && !syntax.implementsInterface("LogicalClock");
  }

  Specimen applyTo(Specimen specimen) {
    return switch (this) {
      case STATIC_FIELD ->
          inEveryStep(
              specimen,
              "static boolean addedFlag;",
              "if (addedFlag) System.out.println(\"step\");");
      case LOGGER ->
          inEveryStep(
              specimen,
              "static final java.util.logging.Logger ADDED_LOG = java.util.logging.Logger.getLogger(\"added\");",
              "ADDED_LOG.info(\"step\");");
      case PRINTING -> inEveryStep(specimen, "", "System.out.println(\"step\");");
      case PRINTED_TIME -> inEveryStep(specimen, "", "System.out.println(System.nanoTime());");
      case UNUSED_DURABLE_FIELD ->
          inEveryStep(specimen, "@lamport.model.Durable final int[] addedDisk = {1};", "");
      case TRUE_JML -> withTrueJml(specimen);
      case TIMER_NEVER_SET -> withIdleTimer(specimen, false);
      case TIMER_ALWAYS_SET -> withIdleTimer(specimen, true);
      case ONE_THREAD -> specimen.withOptions("--threads 1");
      case THREE_THREADS -> specimen.withOptions("--threads 3");
      case STATISTICS ->
          inEveryStep(specimen, "long addedCount;", "addedCount++;")
              .withOptions("--max-states 50000");
    };
  }

  private static Specimen inEveryStep(Specimen specimen, String member, String statement) {
    Syntax syntax = new Syntax(specimen);
    List<Splice> splices = new ArrayList<>(List.of(syntax.addMember(member)));
    syntax.steps().forEach(step -> splices.add(syntax.addFirstStatement(step, statement)));
    return specimen.edited(splices);
  }

  private static Specimen withTrueJml(Specimen specimen) {
    Syntax syntax = new Syntax(specimen);
    MethodTree receive =
        syntax.steps().stream()
            .filter(step -> step.getName().contentEquals("receive"))
            .findFirst()
            .orElseThrow();
    String contract = "\n  //@ requires " + receive.getParameters().get(0).getName() + " >= 0;\n  ";
    return specimen.edited(
        List.of(
            Splice.insert(syntax.start(receive), contract),
            syntax.addMember(
                "//@ invariant (\\forall int bit; 0 <= bit && bit < 2; bit * bit == bit);")));
  }

  private static Specimen withIdleTimer(Specimen specimen, boolean isSet) {
    Syntax syntax = new Syntax(specimen);
    String message = syntax.textOf(syntax.kind().getTypeArguments().get(0));
    return specimen.edited(
        List.of(
            Splice.insert(syntax.end(syntax.kind()), ", lamport.model.Timed<" + message + ">"),
            syntax.addMember("public boolean isTimerSet() { return " + isSet + "; }"),
            syntax.addMember(
                "public void onTimeout(lamport.model.Network<" + message + "> network) {}")));
  }
}
