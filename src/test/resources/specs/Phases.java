import lamport.model.*;

class Phases {
  @Invariant
  static boolean neighboursTakeTurns(GlobalState<?, ?> s) {
    return !(s.holds(0) && s.holds(1));
  }
}
