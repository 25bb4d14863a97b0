package lamport.views.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.Optional;
import lamport.checker.check.CheckResult;
import lamport.io.Json;

/**
 * A result for programs. Keys may be added within a format; none is removed or changed.
 *
 * @param report the terminal's text
 */
public record JsonReport<R>(int format, @JsonUnwrapped R result, String report) {
  private static final int FORMAT = 1;

  public static String of(CheckResult result) {
    Report.Check check = Reports.of(result);
    return Json.write(new JsonReport<>(FORMAT, check, TextReport.of(check)));
  }

  public static String of(Report.Replay replay, List<Integer> stepLines) {
    return Json.write(new JsonReport<>(FORMAT, replay, TextReport.of(replay, stepLines)));
  }

  public static Optional<JsonReport<Report.Check>> readCheck(String json) {
    return Json.read(json, new TypeReference<JsonReport<Report.Check>>() {});
  }

  public static Optional<JsonReport<Report.Replay>> readReplay(String json) {
    return Json.read(json, new TypeReference<JsonReport<Report.Replay>>() {});
  }
}
