package lamport.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import lamport.lab.study.Chart.DataPoint;
import lamport.lab.study.Chart.Series;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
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
        .containsSequence(DataPoint.at(777, 9), DataPoint.at(778, -9));
    assertThat(curve.points().stream().map(DataPoint::x).toList()).isSorted();
  }

  @Test
  void aNameStaysTextInAChart() {
    Series line = Series.line("", List.of(DataPoint.at(0, 0)));
    Chart chart = new Chart("<b>\"", "", "", List.of(line), List.of(), Chart.Range.FITTED);
    Document picture = Jsoup.parse(ChartSvg.file(List.of(chart)), Parser.xmlParser());
    assertThat(picture.expectFirst(".title").text()).isEqualTo("<b>\"");
    assertThat(picture.expectFirst("svg").attr("aria-label")).isEqualTo("<b>\"");
    assertThat(picture.select("b")).isEmpty();
  }

  @Test
  void aPointIsDrawnWhereItsAxesSay() {
    Axis axis = new Axis(0, 1, 300, 100);
    assertThat(axis.pixel(0.25)).isEqualTo(250);
    assertThat(axis.roundValues(8).stream().map(Axis::label))
        .containsExactly("0", "0.2", "0.4", "0.6", "0.8", "1");
  }
}
