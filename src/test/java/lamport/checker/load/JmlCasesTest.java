package lamport.checker.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.guard.ProtocolLoader;
import lamport.checker.pathfinder.NeedsJpf;
import lamport.io.BadInput;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The meaning of each construct of JML, on the cases of one file, which is compiled once. */
class JmlCasesTest {
  private static final String TEXT = Fixtures.read(Fixtures.RESOURCES.resolve("jml/Cases.java"));
  private static final Compiled CODE = JmlClasses.compile("Cases.java", TEXT);
  private static final List<MatchResult> CASES =
      Pattern.compile("(?m)^// (.*)\\Rclass (\\w+)").matcher(TEXT).results().toList();

  @TestFactory
  Stream<DynamicTest> eachCaseReportsWhatItsCommentSays() {
    assertThat(CASES).hasSize((int) TEXT.lines().filter(line -> line.startsWith("class ")).count());
    return testsOf(CODE);
  }

  @TestFactory
  @Tag("slow")
  Stream<DynamicTest> soItDoesAsWindowsSavesIt() {
    return testsOf(
        JmlClasses.compile("Cases.java", TEXT.replace("\n", "\r\n").replace("  ", "\t")));
  }

  private static Stream<DynamicTest> testsOf(Compiled code) {
    ClassLoader loader = new ProtocolLoader(code.classes(), Map.of(), Map.of());
    return CASES.stream()
        .map(
            one ->
                dynamicTest(
                    one.group(2),
                    () ->
                        assertThat(
                                JmlClasses.verdictOf(loader.loadClass(one.group(2)), null, "run"))
                            .as(one.group(2))
                            .contains(one.group(1))));
  }

  @Test
  @NeedsJpf
  @Tag("slow")
  void jpfReportsTheSame(@TempDir Path folder) {
    StringBuilder calls = new StringBuilder();
    for (MatchResult one : CASES) {
      String expected = one.group(1).replace("\\", "\\\\").replace("\"", "\\\"");
      calls.append("%s.run(); expect(\"%1$s\", \"%s\");".formatted(one.group(2), expected));
    }
    String protocol =
        """
        class All implements lamport.model.MutexProcess<String> {
          public All(int self, int processes) { if (self == 0) { %s } }
          static void expect(String name, String part) {
            String said = lamport.semantics.runtime.Jml.takeFailure();
            if (!(said == null ? "holds" : said).contains(part)) throw new Error(name + ": " + said);
          }
          public void request(lamport.model.Network<String> network) {}
          public void receive(int from, String message, lamport.model.Network<String> network) {}
          public boolean mayEnter() { return false; }
          public void release(lamport.model.Network<String> network) {}
        }
        """
            .formatted(calls);
    Path file = Fixtures.write(folder.resolve("Cases.java"), TEXT + protocol);
    Cli check =
        Cli.run("check --verbose --engine jpf --rounds 1 --app-messages 0 --properties jml", file);
    // A case that reports something else throws, and would make the status 1.
    assertThat(check.status()).as(check.out() + check.err()).isEqualTo(3);
    assertThat(check.out()).contains("JPF: states", "clauses cannot be checked");
  }

  @Test
  void exactlyTheMarkedClausesAreListedAsUnchecked() {
    List<String> lines = TEXT.lines().toList();
    List<String> listed = new ArrayList<>(CODE.unchecked());
    for (int line = 3; line <= lines.size(); line++) {
      String[] parts = lines.get(line - 1).split("// unchecked: ", -1);
      if (parts.length > 1) {
        assertThat(listed.remove(0)).contains("(Cases.java:" + line + "): ", parts[1]);
      }
    }
    assertThat(listed).isEmpty();
  }

  @Test
  void noClassGainsAFieldButItsGhostsAndNoLineMoves() {
    Map<String, byte[]> plain =
        JmlClasses.compile("Cases.java", TEXT.replaceAll("(//|/\\*|\\*|KeY) ?@", "$1 x")).classes();
    assertThat(CODE.classes().keySet()).isEqualTo(plain.keySet());
    plain.forEach(
        (name, code) -> {
          ClassNode before = ClassFiles.parse(code);
          ClassNode after = ClassFiles.parse(CODE.classes().get(name));
          assertThat(fieldsOf(after))
              .filteredOn(
                  field ->
                      !TEXT.matches("(?s).*ghost [^;]*\\b" + Pattern.quote(field) + "\\b.*")
                          || fieldsOf(before).contains(field))
              .isEqualTo(fieldsOf(before));
          assertThat(linesOf(after)).as(name).containsAll(linesOf(before));
        });
  }

  /** From JDK 18 on, an inner class links to its outer object only if code or a clause needs it. */
  private static List<String> fieldsOf(ClassNode type) {
    return type.fields.stream()
        .map(field -> field.name)
        .filter(name -> !name.equals("this$0"))
        .toList();
  }

  private static List<String> linesOf(ClassNode type) {
    List<String> lines = new ArrayList<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number && method.name.matches("run|f")) {
          lines.add(method.name + ":" + number.line);
        }
      }
    }
    return lines;
  }

  @Test
  void setCannotChangeTheJava() {
    for (String member : List.of("int x; void f() {", "/*@ ghost int x; @*/ void f(int x) {")) {
      assertThatThrownBy(
              () ->
                  JmlClasses.compile("A.java", "class A { " + member + "\n/*@ set x = 1; @*/ } }"))
          .hasMessageContaining("A.java:2: set may change only a ghost");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          //@ ensures x > 0                         ~ ';' expected after '0'
          //@ ensures x > ;                         ~ an expression expected at ';'
          // @ ensures x = 1;                       ~ to compare, write ==
          //@ensure x > 0;                          ~ no clause starts with 'ensure'
          //@ ensures \\reslt > 0;                  ~ JML has no \\reslt
          //@ assignable x ensures false;           ~ ';' expected
          //@ requires \\result > 0;                ~ \\result needs an ensures clause
          //@ invariant x > \\old(x);               ~ \\old needs an earlier state
          //@ ensures y > 0;                        ~ symbol:   variable y
          //@ ensures \\result + 1;                 ~ int cannot be converted to boolean
          //@ ensures (\\forall int i; 0 <= i < 2; i.z); ~ int cannot be dereferenced
          //@ assert x > 0;                         ~ must stand among statements
          //@ assignable y;                         ~ symbol:   variable y
          //@ signals (Nope e) true;                ~ class Nope
          //@ ghost int x;                          ~ would hide the field x
          /*@ ensures false; @*/ int z;             ~ right before a method
          """)
  void aSlipNamesItsLineInTheUsersWords(String comment, String reason) {
    String text = "class A {\n  int x;\n  " + comment + "\n  int f() { return x; }\n}";
    String words = comment.replaceAll("^\\W+|;? @\\*/.*|;$", "");
    assertThatThrownBy(() -> JmlClasses.compile("A.java", text))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("A.java:3: ", reason, words)
        .hasMessageNotContaining("$");
  }
}
