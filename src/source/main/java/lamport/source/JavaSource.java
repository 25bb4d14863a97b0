package lamport.source;

import java.io.File;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import lamport.io.BadInput;
import lamport.io.FailureKind;

/** A Java source in memory, for the JDK's compiler. */
public final class JavaSource extends SimpleJavaFileObject {
  private final String name;
  private final String text;

  /** The name is the one that messages give it. */
  public JavaSource(String name, String text) {
    super(new File(name).toURI(), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  public static JavaCompiler compiler() {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new BadInput(
          FailureKind.ENVIRONMENT,
          "compiling needs a JDK, and this Java has no compiler; install a JDK");
    }
    return compiler;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** Upload sites rename files, so a public class may be in a file of any name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info") || name.endsWith(simpleName + kind.extension);
  }
}
