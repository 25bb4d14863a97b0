package lamport.prover.inference;

/** Ends the search for one property's lemmas. The message says why. */
final class SearchGivenUp extends RuntimeException {
  SearchGivenUp(String why) {
    super(why);
  }
}
