package lamport.views.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import lamport.checker.check.CheckResult;
import lamport.checker.engine.Cost;

/** The costs of one scope, in words. */
public record CostWording(String scope, String messages, String overtaking) {
  /** Describes each measured scope. {@code overtaking} is empty for a problem without grants. */
  public static List<CostWording> of(CheckResult result) {
    boolean hasGrants = result.subject().problem().hasGrants();
    String formula = formula(result.costs());
    return result.costs().stream()
        .map(
            cost ->
                new CostWording(
                    Wording.withoutApplication(cost.scope()),
                    messages(cost, hasGrants ? " per entry" : " per command") + formula,
                    hasGrants ? overtaking(cost.overtaken()) : ""))
        .toList();
  }

  private static String messages(Cost cost, String unit) {
    Double least = cost.least();
    if (cost.isExceeded()) {
      return "over " + number(cost.most()) + " messages" + unit + " in some run";
    } else if (least == null) {
      return "no run comes to rest";
    }
    String range = least == cost.most() ? "" : number(least) + " to ";
    return range
        + number(cost.most())
        + (range.isEmpty() && least == 1 ? " message" : " messages")
        + unit;
  }

  private static String overtaking(int times) {
    return times == 0
        ? "never overtaken"
        : "overtaken at most " + (times == 1 ? "once" : times == 2 ? "twice" : times + " times");
  }

  /**
   * Returns a formula such as ", or 3(N-1)" if at least two sizes were measured and all match it.
   */
  private static String formula(List<Cost> costs) {
    double factor =
        costs.isEmpty() ? 0 : costs.get(0).most() / (costs.get(0).scope().processes() - 1);
    boolean fits =
        costs.size() > 1
            && factor >= 1
            && factor == Math.rint(factor)
            && costs.stream()
                .allMatch(
                    cost -> {
                      double expected = factor * (cost.scope().processes() - 1);
                      return Objects.equals(cost.least(), expected) && cost.most() == expected;
                    });
    return !fits ? "" : factor == 1 ? ", or N-1" : ", or " + number(factor) + "(N-1)";
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
