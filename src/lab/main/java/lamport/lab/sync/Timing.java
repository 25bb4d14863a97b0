package lamport.lab.sync;

import lamport.io.BadInput;

/**
 * The quantities of the paper's theorem, in any one unit of time, and the bounds that it gives.
 *
 * @param kappa κ: no clock's rate is further than this from 1
 * @param tau τ: every arc carries a message this often
 * @param mu μ: the least delay of a message, which its receiver knows
 * @param xi ξ: the unpredictable delay is below this
 */
public record Timing(double kappa, double tau, double mu, double xi) {
  /** Explains the symbols in a report, for a reader who does not have the paper at hand. */
  public static final String SYMBOLS =
      "No clock's rate is further than κ from 1. Each arc carries a message every τ, whose delay is at least μ and below μ + ξ. The diameter d is the most arcs that one clock needs to reach another. The skew is the greatest difference between two clocks.";

  public static final String BOUNDS =
      "The paper's theorem states the approximate bound, d(2κτ + ξ), for μ + ξ much less than τ. Its proof gives the exact bound, 2κd(τ + μ + ξ) + dξ + κμ/(1−κ), as inequality (11).";

  private static final double LONGEST = 1e15;
  private static final double SHORTEST = 1e-15;

  public static Timing checked(double kappa, double tau, double mu, double xi) {
    if (!(kappa >= 0 && kappa < 1)) {
      throw new BadInput("--kappa must be at least 0 and below 1, not " + kappa);
    }
    if (requireTime("--tau", tau) == 0) {
      throw new BadInput("--tau must be above 0");
    }
    return new Timing(kappa, tau, requireTime("--mu", mu), requireTime("--xi", xi));
  }

  public static double requireTime(String option, double time) {
    if (time != 0 && !(time >= SHORTEST && time <= LONGEST)) {
      throw new BadInput(option + " must be 0 or a time from 1e-15 to 1e15, not " + time);
    }
    return time;
  }

  /** The theorem's d(2κτ + ξ), which takes μ + ξ to be much less than τ. */
  public double approximateBound(int diameter) {
    return diameter * (2 * kappa * tau + xi);
  }

  /** Inequality (11) of the paper's appendix: 2κd(τ + μ + ξ) + dξ + κμ/(1−κ). */
  public double exactBound(int diameter) {
    return 2 * kappa * diameter * (tau + mu + xi) + diameter * xi + kappa * mu / (1 - kappa);
  }

  /** Returns the time from which the exact bound holds: d(τ + μ + ξ) + μ/(1−κ). */
  public double settlingTime(int diameter) {
    return diameter * (tau + mu + xi) + mu / (1 - kappa);
  }

  /** Returns ε/(1−κ) for the skew ε. The clocks never order a longer phone call wrongly. */
  public double safeCallDelay(double skew) {
    return skew / (1 - kappa);
  }
}
