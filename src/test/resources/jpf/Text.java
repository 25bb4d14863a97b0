import java.math.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class Text extends Idioms {
  public Text(int self, int processes) { super(self, processes); }

  void tryAll() {
    expect("ASK Stamp[time=1, id=2] 5 007 0.5 true x%", String.format("%s %s %d %03d %.1f %b %c%%", Kind.ASK, new Stamp(1, 2), 5L, 7, 0.5, true, 'x'));
    expect("[1]:10ASK|", "%s:%d".formatted(List.of(1), BigInteger.TEN) + String.format(Locale.ROOT, "%-3s|", Kind.ASK));
    expect("a,bc-d[e;f]", String.join(",", "a", "b") + String.join("-", List.of("c", "d")) + new StringJoiner(";", "[", "]").add("e").add("f"));
    expect("abctrueabab2", " a ".strip() + " b".stripLeading() + "c ".stripTrailing() + " ".isBlank() + "ab".repeat(2) + "a\nb".lines().count());
    expect("294 2xx3", "abc".chars().sum() + " " + "ab".codePoints().count() + "x".transform(s -> s + s) + "a".indent(1).length());
    expect("[ASK, 1, 2]a#abABtrue", Arrays.toString("ASK:1:2".split(":")) + "a1".replaceAll("\\d", "#") + "a.b".replace(".", "") + "Ab".toUpperCase(Locale.ROOT) + "a".matches("[a-z]"));
    expect("12[a, b]", with(Pattern.compile("(\\w+):(?<at>\\d+)").matcher("ASK:12"), Matcher::matches).group("at") + Pattern.compile(",").splitAsStream("a,b").toList());
    expect("xy5cba2elabc", new StringBuilder("abc").reverse().insert(0, 1.5).deleteCharAt(1).append(2L).replace(0, 1, "xy").append("hello", 1, 3) + "" + new StringBuffer("ab").append('c'));
    expect("1 3bc97", new StringBuilder("abcb").indexOf("b") + " " + new StringBuilder("abcb").lastIndexOf("b") + new StringBuilder("abc").substring(1) + new StringBuilder("a").chars().sum());
    expect("P1→2 0.25null2→→", "P" + 1 + '→' + 2L + " " + 0.25f + null + "a→b".indexOf('b') + "→".repeat(2).strip());
    expect("-4.5101 NumberFormatException", Integer.parseInt("-12") + Long.parseLong("7") + Double.parseDouble("0.5") + Long.toBinaryString(5) + thrown(() -> Integer.valueOf("x")));
    expect("Atruetrue7true", Character.toString(65) + Character.isDigit('1') + Character.isLetter(0x61) + Character.getNumericValue('7') + Boolean.parseBoolean("true"));
    expect("abc-1", new String("ab".getBytes(java.nio.charset.StandardCharsets.UTF_8), java.nio.charset.StandardCharsets.UTF_8) + String.valueOf(new char[] {'c'}) + "a".compareToIgnoreCase("B"));
    expect("AQI=2", Base64.getEncoder().encodeToString(new byte[] {1, 2}) + new StringTokenizer("a b").countTokens());
  }
}
