import java.math.*;
import java.time.*;
import java.util.*;
import java.util.stream.*;

public class Language extends Idioms {
  static String closing() { StringBuilder s = new StringBuilder(); try (AutoCloseable c = () -> { throw new IllegalStateException("b"); }) { throw new IllegalArgumentException("a"); } catch (Exception e) { return e.getMessage(); } }

  public Language(int self, int processes) { super(self, processes); }

  void tryAll() {
    expect("Stamp[time=1, id=2] true 33", new Stamp(1, 2) + " " + new Stamp(1, 2).equals(new Stamp(1, 2)) + " " + new Stamp(1, 2).hashCode());
    expect("[2, -1]", Stream.<Note>of(new Stamp(1, 2), Kind.ASK).map(n -> n instanceof Stamp s ? s.id() : -1).toList());
    expect("12", switch (Kind.valueOf("GRANT")) { case ASK -> 1; case GRANT, DONE -> 2; } + switch (Kind.ASK.name()) { case "ASK" -> 10; default -> 20; });
    expect("Kindtrue3-2", Kind.DONE.getDeclaringClass().getSimpleName() + Kind.class.isEnum() + Kind.class.getEnumConstants().length + Kind.ASK.compareTo(Kind.DONE));
    expect("Stamptruejava.lang.String", Stamp.class.getSimpleName() + Note.class.isInstance(Kind.ASK) + String.class.getTypeName());
    expect("a", closing());
    expect("9 ArithmeticException", Math.floorMod(-1, 3) + Math.addExact(1L, 2) + Long.signum(-4) + Long.bitCount(7) + Math.round(1.6f) + thrown(() -> Math.toIntExact(1L << 40)));
    expect("9.0", Math.hypot(3, 4) + Math.cbrt(8) + Math.signum(-2.0) + Math.floorDiv(7, 2));
    expect("5 1208925819614629174706176", BigInteger.ONE.shiftLeft(70).add(BigInteger.TEN).multiply(new BigInteger("12345678901234567890")).mod(BigInteger.valueOf(97)) + " " + BigInteger.TWO.pow(80));
    expect("1.17", new BigDecimal("1.50").add(BigDecimal.valueOf(2)).divide(BigDecimal.valueOf(3), 2, RoundingMode.HALF_UP));
    expect("PT2.5S true", Duration.ofMillis(1500).plusSeconds(1) + " " + Instant.ofEpochMilli(5).isBefore(Instant.ofEpochSecond(1)));
    expect("00000000-0000-0001-0000-000000000002 -1", new UUID(1, 2) + " " + new UUID(1, 2).compareTo(new UUID(1, 3)));
  }
}
