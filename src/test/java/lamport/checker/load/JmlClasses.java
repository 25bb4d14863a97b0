package lamport.checker.load;

import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import lamport.semantics.runtime.Jml;

/** Compiles texts with their JML, as a check would. */
final class JmlClasses {
  private JmlClasses() {}

  /** Takes file names and texts in turn. */
  static Compiled compile(String... namesAndTexts) {
    Map<InputFile, String> texts = new LinkedHashMap<>();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      String name = namesAndTexts[i];
      texts.put(new InputFile(name, name, 0), namesAndTexts[i + 1]);
    }
    return JmlCompilation.ofSources(Compilation.parse(texts), Map.of(), SpecChoice.OWN);
  }

  /** Calls a method without parameters, and returns the violation or "holds". */
  static String verdictOf(Class<?> type, Object target, String name)
      throws ReflectiveOperationException {
    Method method = type.getDeclaredMethod(name);
    method.setAccessible(true);
    Jml.takeFailure();
    method.invoke(target);
    return Objects.requireNonNullElse(Jml.takeFailure(), "holds");
  }
}
