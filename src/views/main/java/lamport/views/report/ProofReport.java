package lamport.views.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.check.CheckResult;
import lamport.checker.guard.SourceLine;
import lamport.checker.proof.ProofResult;
import lamport.checker.proof.ProofResult.ProofStatus;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.io.proof.MutexProof.BreakingStep;
import lamport.io.proof.MutexProof.ExecutedLine;
import lamport.io.proof.MutexProof.ProofGap;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Puts the attempt to prove a mutex into words, or into JSON.
 *
 * @param check the search for a real counterexample, if something was not proved
 * @param contracts what KeY said of the class's JML; empty if it was not asked
 */
public record ProofReport(ProofResult result, @Nullable CheckResult check, String contracts) {
  private static final int MOST_LINES_SHOWN = 25;

  public String text(boolean isVerbose) {
    StringBuilder text = new StringBuilder(paragraph(result.subject().name() + ": " + headline()));
    Map<Requirement, String> outcomes = new LinkedHashMap<>();
    result
        .findings()
        .forEach((property, finding) -> outcomes.put(property, finding.status().toString()));
    text.append(TextReport.table(outcomes));
    for (Counterexample run : check == null ? List.<Counterexample>of() : check.runs()) {
      text.append(run.isWitness() ? "" : "\n" + TextReport.of(run, /* namesScope= */ true));
    }
    if (result.status() != ProofStatus.VIOLATED) {
      gaps().forEach((gap, properties) -> text.append("\n" + explanation(gap, properties)));
    }
    text.append(contracts.isEmpty() ? "" : "\n" + contracts);
    List<String> notes = notes(isVerbose);
    text.append(
        notes.isEmpty() || (gaps().isEmpty() && check == null && contracts.isEmpty()) ? "" : "\n");
    notes.forEach(note -> text.append(paragraph(note)));
    if (isVerbose && hasInvariant()) {
      text.append(
          "\nThe invariant, for any two processes p and q, where p->q is the channel from p to q:\n");
      result
          .proof()
          .invariant()
          .forEach(clause -> text.append(Text.paragraph("  " + Text.plain(clause), "      ")));
    }
    return text.toString();
  }

  /** The caller adds the text under {@code report}. */
  public ObjectNode json() {
    ObjectNode json =
        JsonReport.start(result.status().verdict)
            .put("protocol", result.subject().name())
            .put("engine", "proof");
    json.put("network", result.isReordering() ? "reorder" : "fifo");
    ObjectNode properties = json.putObject("properties");
    result
        .findings()
        .forEach(
            (property, finding) -> {
              ObjectNode node =
                  properties
                      .putObject(property.name)
                      .put("verdict", finding.status().toString().replace(' ', '-'));
              node.put("meaning", property.meaning);
              if (!finding.gap().reason().isEmpty()) {
                node.put("reason", finding.gap().reason());
              }
              if (finding.gap().step() != null) {
                node.putPOJO("step", finding.gap().step());
              }
            });
    json.putPOJO("assumptions", assumptions()).putPOJO("invariant", result.proof().invariant());
    json.put("comparedSteps", result.comparedSteps());
    if (check != null) {
      json.set("check", JsonReport.of(check));
    }
    return json;
  }

  /** What must not go unsaid, even where a pass prints no report. */
  public List<String> warnings() {
    return result.proof().hasSeenGrant() || !isAnyProved()
        ? List.of()
        : List.of("No sampled run grants a request, so the proof may say little.");
  }

  private String headline() {
    return switch (result.status()) {
      case PROVED -> "proved for any number of processes.";
      case NOT_APPLICABLE -> "not applicable. None of the chosen properties applies to it.";
      default -> result.status() + " (" + Wording.names(result.with(result.status())) + ").";
    };
  }

  private List<String> notes(boolean isVerbose) {
    List<String> notes = new ArrayList<>(warnings());
    if (check != null && result.status() == ProofStatus.NOT_PROVED) {
      notes.add(
          check.verdict().isPass()
              ? "`lamport check` finds no violation. So the code may be right, or wrong only at sizes that no search reaches."
              : "`lamport check` did not finish either.");
    }
    if (isAnyProved()) {
      notes.add(
          "Proved for: 2 or more processes, any number of rounds and application messages, and reliable channels that "
              + (result.isReordering() ? "may reorder." : "are FIFO."));
      notes.add("Assumed: " + String.join("; ", assumptions()) + ".");
    }
    if (hasInvariant() && (isVerbose || result.status() != ProofStatus.VIOLATED)) {
      notes.add(
          "The invariant has "
              + Text.count(result.proof().invariant().size(), "clause")
              + (isVerbose ? "" : "; see --verbose")
              + ". The translation agreed with the code on "
              + Text.count(result.comparedSteps(), "step")
              + ".");
    }
    if (isVerbose && !result.proof().stamp().isEmpty()) {
      notes.add("Requests are granted in the order of " + result.proof().stamp() + ".");
    }
    return notes;
  }

  private List<String> assumptions() {
    List<String> proved = result.with(ProofStatus.PROVED).stream().map(one -> one.name).toList();
    List<String> all = new ArrayList<>(List.of("no int or long overflows", "nobody crashes"));
    if (proved.contains("II")) {
      all.add("for II, processes learn of each other only by messages");
    }
    if (proved.contains("III")) {
      all.add("for III, every message arrives, and no entry or release is held back for ever");
    }
    return all;
  }

  private boolean isAnyProved() {
    return !result.proof().proved().isEmpty();
  }

  private boolean hasInvariant() {
    return isAnyProved() && !result.proof().invariant().isEmpty();
  }

  /** The properties that are neither proved nor violated, by their cause. */
  private Map<ProofGap, List<Requirement>> gaps() {
    Map<ProofGap, List<Requirement>> gaps = new LinkedHashMap<>();
    result
        .findings()
        .forEach(
            (property, finding) -> {
              if (!finding.gap().reason().isEmpty()) {
                ProofGap alike =
                    new ArrayList<ProofGap>(gaps.keySet())
                        .stream()
                            .filter(gap -> gap.reason().equals(finding.gap().reason()))
                            .findFirst()
                            .orElse(finding.gap());
                gaps.computeIfAbsent(alike, gap -> new ArrayList<>()).add(property);
              }
            });
    return gaps;
  }

  private String explanation(ProofGap gap, List<Requirement> properties) {
    StringBuilder text =
        new StringBuilder(
            paragraph(Wording.names(properties) + ": " + gap.reason().replaceFirst("\\.?$", ".")));
    BreakingStep step = gap.step();
    if (step == null) {
      return text.toString();
    }
    text.append(labelled("Before", step.before())).append(labelled("Step", List.of(step.step())));
    text.append(labelled("After", step.after()));
    List<ExecutedLine> lines = step.lines();
    int width = lines.stream().mapToInt(line -> placeOf(line).length()).max().orElse(0);
    for (ExecutedLine line : lines.subList(0, Math.min(lines.size(), MOST_LINES_SHOWN))) {
      List<String> source = result.subject().protocol().source().linesOf(line.path());
      String code = line.number() > source.size() ? "" : source.get(line.number() - 1).strip();
      // Braces, a record's accessors and the interface's own methods would only distract.
      if (!code.matches("[{}\\s]+|([a-z]+ )*record .*")
          && !line.path().endsWith("/MutexProcess.java")) {
        text.append(
            Text.paragraph(
                Text.plain("    " + Text.padded(placeOf(line), width + 2) + code).stripTrailing(),
                " ".repeat(width + 10)));
      }
    }
    return text
        + (step.before().isEmpty()
            ? ""
            : "  No run need reach this state: it is one that the invariant could not rule out.\n");
  }

  private static String placeOf(ExecutedLine line) {
    return new SourceLine(line.path(), line.number()).toString();
  }

  private static String labelled(String label, List<String> facts) {
    return facts.isEmpty()
        ? ""
        : Text.paragraph(
            "  " + Text.padded(label + ":", 8) + Text.plain(String.join("; ", facts)),
            " ".repeat(10));
  }

  private static String paragraph(String text) {
    return Text.paragraph(Text.plain(text), "");
  }
}
