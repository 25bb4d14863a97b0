package lamport.lab.sync;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.lab.study.Chart;
import lamport.lab.study.Chart.Mark;
import lamport.lab.study.Chart.Series;
import lamport.lab.study.Downsampler;

/** Watches a run, and draws its offsets and its skew over time. */
final class SyncCharts implements Measurement.Watcher {
  private static final int MOST_CLOCKS_DRAWN = 6;
  private static final double LONGEST_LABEL = 1e4;
  private static final double HEADROOM = 2.2;

  private final Setup setup;
  private final Ticks ticks;
  private final double origin;
  private final List<Downsampler> offsets;
  private final Downsampler skew;

  SyncCharts(Setup setup) {
    this.setup = setup;
    ticks = setup.ticks();
    // Offsets such as a Unix time would crowd the axis with digits that never change.
    origin = Math.abs(setup.origin()) < LONGEST_LABEL ? setup.origin() : 0;
    offsets =
        Stream.generate(() -> new Downsampler(setup.duration()))
            .limit(Math.min(MOST_CLOCKS_DRAWN, setup.topology().size()))
            .toList();
    skew = new Downsampler(setup.duration());
  }

  @Override
  public void see(long time, long[] readings, long apart) {
    skew.add(ticks.toTime(time), ticks.toTime(apart));
    for (int drawn = 0; drawn < offsets.size(); drawn++) {
      long ahead = readings[clockDrawn(drawn)] - time;
      offsets.get(drawn).add(ticks.toTime(time), origin + ticks.toTime(ahead));
    }
  }

  List<Chart> charts(Measurement measured) {
    List<Series> clocks = new ArrayList<>();
    for (int drawn = 0; drawn < offsets.size(); drawn++) {
      String name = setup.topology().clocks().get(clockDrawn(drawn));
      clocks.add(Series.line(name, offsets.get(drawn).points()));
    }
    int all = setup.topology().size();
    String which = clocks.size() < all ? ", for " + clocks.size() + " of " + all + " clocks" : "";
    String less = origin == setup.origin() ? "" : ", less the least starting offset";
    Mark settled = Mark.atX(setup.settlingTime(), "settled");
    // A wide start would flatten the part that the theorem is about, so it may leave the chart.
    double top = HEADROOM * Math.max(setup.exactBound(), measured.maxSkew());
    return List.of(
        new Chart(
            "Skew: the greatest difference between two clocks",
            "real time",
            "skew",
            List.of(Series.line("skew", skew.points())),
            List.of(
                settled,
                Mark.atY(setup.exactBound(), "exact bound"),
                Mark.atY(setup.approximateBound(), "approximate bound")),
            top > 0 ? Chart.Range.upTo(top) : Chart.Range.FITTED),
        new Chart(
            "Offsets from real time" + less + which,
            "real time",
            "reading − real time",
            clocks,
            List.of(settled),
            Chart.Range.FITTED));
  }

  /** Evenly spaced, from the first clock to the last. */
  private int clockDrawn(int drawn) {
    return drawn * (setup.topology().size() - 1) / (offsets.size() - 1);
  }
}
