package lamport.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import lamport.lab.study.Chart.DataPoint;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

class StudyTest {
  @Test
  void statisticsAreOfTheDefinedFiguresOnly() {
    Statistics statistics = Statistics.of(DoubleStream.of(2, 4, Double.NaN, 9));
    assertThat(statistics.runs()).isEqualTo(3);
    assertThat(statistics.deviation()).isCloseTo(Math.sqrt(13), within(1e-12));
    assertThat(statistics).hasToString("5.0 ± 3.6");
    assertThat(statistics.withStandardError()).isEqualTo("5.0% (standard error 2.1)");
  }

  @Test
  void aThresholdIsNeverRoundedDown() {
    assertThat(Decimals.of(2.0000001)).isEqualTo("2");
    assertThat(Decimals.atLeast(2.0000001)).isEqualTo("2.00001");
    assertThat(Decimals.of(2.5e-9)).isEqualTo("2.5e-9");
  }

  @Test
  void thinningACurveKeepsItsPeaksInOrder() {
    Downsampler curve = new Downsampler(100_000);
    for (int x = 0; x < 100_000; x++) {
      curve.add(x, x == 777 ? 9 : x == 778 ? -9 : Math.sin(x));
    }
    assertThat(curve.points())
        .hasSizeLessThan(3_000)
        .containsSequence(new DataPoint(777, 9, 0), new DataPoint(778, -9, 0));
    assertThat(curve.points().stream().map(DataPoint::x).toList()).isSorted();
  }

  @Test
  void aNameStaysTextInAChart() {
    Chart chart = new Chart("<b>\"", "", "");
    chart.addPoint("<b>&", 0, 0, 0);
    chart.addPoint("other", 0, 0, 0);
    Document picture = Jsoup.parse(ChartSvg.file(List.of(chart)), Parser.xmlParser());
    assertThat(picture.expectFirst(".title").text()).isEqualTo("<b>\"");
    assertThat(picture.expectFirst("svg").attr("aria-label")).isEqualTo("<b>\"");
    assertThat(picture.select(".s0 text").text()).isEqualTo("<b>&");
    assertThat(picture.select("b")).isEmpty();
  }

  @Test
  void anAxisHasRoundTicks() {
    assertThat(new Axis(0, 1).ticks(8).stream().map(Axis::label))
        .containsExactly("0", "0.2", "0.4", "0.6", "0.8", "1");
  }

  @Test
  void aPointIsDrawnWhereItsAxesSay() {
    Chart chart = new Chart("", "", "").upTo(100);
    chart.addPoint("only", 3, 40, 0);
    Element image = ChartSvg.image(List.of(chart), ChartSvg.WIDE);
    String x = image.expectFirst("text:matches(^3$)").attr("x");
    int y = Integer.parseInt(image.expectFirst("text:matches(^40$)").attr("y"));
    // The baseline of a label is 4 pixels below its middle.
    assertThat(image.expectFirst(".marker").attr("d")).startsWith("M" + x + " " + (y - 4) + "m");
  }

  @Test
  void aChartSaysSoIfItLeavesSeriesOut() {
    Chart chart = new Chart("", "", "");
    for (int series = 0; series < 8; series++) {
      chart.addPoint("series " + series, 0, series, 0);
    }
    assertThat(ChartSvg.file(List.of(chart)))
        .contains("series 5", "the first 6 of 8 series")
        .doesNotContain("series 6");
  }
}
