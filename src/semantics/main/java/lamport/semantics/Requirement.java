package lamport.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Something that must hold, which users ask for by its name. It is of one of four kinds, and that
 * is all that an engine knows of it: a {@link StepInvariant}, a {@link StateInvariant}, a {@link
 * HistoryInvariant} or a {@link Liveness}. Requirements of one name, in any letter case, are equal.
 */
public abstract class Requirement {
  /** The protocol's code never throws. It is always checked. */
  public static final Requirement NO_EXCEPTION =
      new Requirement("exception", "Freedom from exceptions", "the code never throws") {};

  public final String name;
  public final String title;

  /** What it says, in a few words. */
  public final String meaning;

  private final String key;

  Requirement(String name, String title, String meaning) {
    this.name = name;
    key = name.toLowerCase(Locale.ROOT);
    this.title = title;
    this.meaning = meaning;
  }

  /** Finds one by its name, in any letter case. */
  public static Requirement named(String name, List<Requirement> known) {
    for (Requirement requirement : known) {
      if (requirement.name.equalsIgnoreCase(name)) {
        return requirement;
      }
    }
    if (!NO_EXCEPTION.name.equalsIgnoreCase(name)) {
      throw new IllegalArgumentException(
          "there is no property '" + name + "'; choose from " + known);
    }
    return NO_EXCEPTION;
  }

  /** Reads a list such as "I,II". Exceptions are always looked for, so naming them adds nothing. */
  public static List<Requirement> listed(String names, List<Requirement> known) {
    List<Requirement> named = new ArrayList<>();
    for (String name : namesIn(names)) {
      named.add(named(name, known));
    }
    List<Requirement> listed = new ArrayList<>(known);
    listed.retainAll(named);
    if (listed.isEmpty()) {
      throw new IllegalArgumentException("exceptions are always checked; choose from " + known);
    }
    return listed;
  }

  /** The names in such a list. */
  public static List<String> namesIn(String list) {
    return List.of(list.strip().split("\\s*,\\s*|\\s+", -1));
  }

  /** Stands for the one of that name, in a file or an option that is read before the protocol. */
  public static Requirement unresolved(String name) {
    return new Requirement(name, name, "") {};
  }

  /** Why it says nothing of a protocol; null if it does. */
  public @Nullable String exemptionOf(Protocol protocol) {
    return null;
  }

  /** Whether it asks for some state. What an engine finds as its violation is then a witness. */
  public boolean isGoal() {
    return false;
  }

  /** Whether many good algorithms do without it, so that a check goes on when it is violated. */
  public boolean isOptional() {
    return false;
  }

  /** Whether it only informs, unless it is promised or named. */
  public boolean isInformative() {
    return false;
  }

  /**
   * Whether it may read the channels. If so, the order of the messages distinguishes states even on
   * a reordering network.
   */
  public boolean readsChannels() {
    return false;
  }

  /** Whether a search of every state can end while it is watched. */
  public boolean fits(Scope searched) {
    return true;
  }

  /** Watches it along one run; null if no single step can violate it. */
  @Nullable Monitor monitor(Scope scope) {
    return null;
  }

  /** Says what broke at the end of a history, and points at the steps with the given numbers. */
  protected final Explanation explain(History history, String sentence, List<Integer> steps) {
    return new Explanation(this, history.length(), sentence, steps, false);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Requirement && key.equals(((Requirement) other).key);
  }

  @Override
  public final int hashCode() {
    return key.hashCode();
  }

  @Override
  public final String toString() {
    return name;
  }
}
