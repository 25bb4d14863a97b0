package lamport.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import lamport.source.Clause.ClauseKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** JML's keywords, and the kind of clause that each one starts. */
public final class Keywords {
  /** The Java modifiers that may stand before a clause's keyword. */
  static final Set<String> JAVA_MODIFIERS = words("public protected private static instance final");

  static final Set<String> QUANTIFIERS =
      words("\\forall \\exists \\sum \\product \\num_of \\max \\min");

  /**
   * JML's expression keywords that are recognized but not evaluated. A word with a backslash that
   * the parser does not know is reported as a mistake.
   */
  static final Set<String> UNCHECKED_TERMS =
      words(
          "\\nothing \\strictly_nothing \\everything \\not_specified \\same \\typeof \\type \\elemtype \\TYPE \\reach"
              + " \\not_modified \\not_assigned \\only_assigned \\only_accessed \\only_called"
              + " \\only_captured \\nonnullelements \\is_initialized \\lockset \\duration \\space"
              + " \\working_space \\lblneg \\lblpos \\lbl \\bigint \\real \\inv \\static_invariant_for"
              + " \\count \\index \\values \\exception \\let \\choose \\locset \\singleton \\subset"
              + " \\disjoint \\empty \\intersect \\infinite_union \\bsum \\java_math \\safe_math"
              + " \\bigint_math \\all_fields \\all_objects \\domain_implies_created \\fp_nan \\reachLocs \\new_elems_fresh \\past \\before \\seq \\map \\set");

  private static final Map<String, ClauseKind> KINDS = new HashMap<>();

  static {
    add(ClauseKind.INVARIANT, "invariant");
    add(ClauseKind.CONSTRAINT, "constraint");
    add(ClauseKind.INITIALLY, "initially");
    add(ClauseKind.REQUIRES, "requires pre");
    add(ClauseKind.ENSURES, "ensures post");
    add(ClauseKind.ALSO, "also");
    add(ClauseKind.BEHAVIOR, "behavior behaviour");
    add(ClauseKind.NORMAL_BEHAVIOR, "normal_behavior normal_behaviour");
    add(ClauseKind.EXCEPTIONAL_BEHAVIOR, "exceptional_behavior exceptional_behaviour");
    add(ClauseKind.ASSERT, "assert assume hence_by unreachable");
    add(ClauseKind.LOOP_INVARIANT, "loop_invariant maintaining maintains");
    add(ClauseKind.DECREASES, "decreases decreasing loop_variant loop_decreases");
    add(ClauseKind.SIGNALS, "signals exsures");
    add(ClauseKind.SIGNALS_ONLY, "signals_only");
    add(
        ClauseKind.ASSIGNABLE,
        "assignable assigns modifiable modifies writes loop_assignable loop_assigns"
            + " loop_modifiable loop_modifies loop_writes");
    add(ClauseKind.DIVERGES, "diverges");
    add(ClauseKind.GHOST, "ghost");
    add(ClauseKind.MODEL, "model");
    add(ClauseKind.SET, "set");
    add(ClauseKind.PURE, "pure strictly_pure spec_pure");
    add(ClauseKind.HELPER, "helper");
    add(ClauseKind.SPEC_PUBLIC, "spec_public spec_protected");
    add(ClauseKind.NON_NULL, "non_null");
    add(ClauseKind.NO_CLAIM, "nullable nullable_by_default spec_bigint_math code_java_math code");
    add(
        ClauseKind.OTHER_MODIFIER,
        "non_null_by_default monitored uninitialized peer rep readonly immutable function"
            + " no_state two_state query secret spec_java_math spec_safe_math code_safe_math"
            + " code_bigint_math skipesc skiprac");
    add(
        ClauseKind.OTHER_OF_CONTRACT,
        "accessible reads when measured_by callable captures duration working_space determines"
            + " ensures_free");
    add(
        ClauseKind.OTHER,
        "debug represents axiom in maps readable writable monitors_for import nowarn show"
            + " invariant_free loop_invariant_free breaks continues returns");
    add(
        ClauseKind.REST,
        "implies_that for_example model_program refining {| old forall requires_free");
  }

  private Keywords() {}

  static @Nullable ClauseKind kindOf(String word) {
    return KINDS.get(word.replaceFirst("_redundantly$", ""));
  }

  static boolean startsClause(String word) {
    return kindOf(word) != null || JAVA_MODIFIERS.contains(word);
  }

  public static Set<String> words(String all) {
    return Set.of(all.split(" "));
  }

  private static void add(ClauseKind kind, String all) {
    words(all).forEach(word -> KINDS.put(word, kind));
  }
}
