package lamport.lab.sync;

import java.util.List;
import java.util.stream.Stream;
import lamport.lab.study.Chart;
import lamport.lab.study.Downsampler;

/** Records the skew and the clocks' offsets during a run, and makes a chart of each. */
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
    return List.of(skewChart(measured), offsetChart());
  }

  private Chart skewChart(Measurement measured) {
    Chart chart =
        new Chart("Skew: the greatest difference between two clocks", "real time", "skew")
            .verticalLine("settled", setup.settlingTime())
            .horizontalLine("approximate bound", setup.approximateBound())
            .horizontalLine("exact bound", setup.exactBound());
    chart.addCurve("skew", skew);
    // The axis fits the skew after settling, which a large skew at the start would flatten.
    double top = HEADROOM * Math.max(setup.exactBound(), measured.maxSkew());
    return top > 0 ? chart.upTo(top) : chart;
  }

  private Chart offsetChart() {
    int all = setup.topology().size();
    String which = offsets.size() < all ? ", for " + offsets.size() + " of " + all + " clocks" : "";
    String less = origin == setup.origin() ? "" : ", less the least starting offset";
    Chart chart =
        new Chart("Offsets from real time" + less + which, "real time", "reading − real time");
    for (int drawn = 0; drawn < offsets.size(); drawn++) {
      chart.addCurve(setup.topology().clocks().get(clockDrawn(drawn)), offsets.get(drawn));
    }
    return chart.verticalLine("settled", setup.settlingTime());
  }

  /** Returns the clock for a curve. The clocks are picked evenly, from the first to the last. */
  private int clockDrawn(int drawn) {
    return drawn * (setup.topology().size() - 1) / (offsets.size() - 1);
  }
}
