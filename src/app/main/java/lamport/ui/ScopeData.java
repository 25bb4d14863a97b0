package lamport.ui;

import java.util.Map;
import java.util.Objects;
import lamport.course.exercise.ScopeSettings;
import lamport.io.BadInput;
import lamport.semantics.Problem;
import lamport.semantics.Scope;

/**
 * A scope as it is sent to and from the page, in run file syntax.
 *
 * @param defaults what the protocol had by default when the scope was made; empty if not known. A
 *     setting that the user left at its default follows the class through an edit, so that a new
 *     timer fires and a new {@code @Processes} counts.
 */
record ScopeData(Map<String, String> settings, Map<String, String> defaults) {
  static ScopeData of(Scope scope) {
    return new ScopeData(scope.settings(), Map.of());
  }

  /** Returns the scope, and throws if it is too large to search. */
  static Scope searchable(Scope scope, Problem problem) {
    try {
      ScopeSettings.requireSearchable(scope, problem);
      return scope;
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()), e);
    }
  }

  Scope toScope(Scope presentDefaults, Problem problem) {
    try {
      Scope read = presentDefaults;
      for (Map.Entry<String, String> setting : settings.entrySet()) {
        String name = setting.getKey();
        boolean isOwn = !Objects.equals(setting.getValue(), defaults.get(name));
        if (defaults.isEmpty() || (isOwn && ScopeSettings.applies(name, problem))) {
          read = read.with(name, setting.getValue());
        }
      }
      ScopeSettings.requirePossible(read);
      return read;
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()), e);
    }
  }
}
