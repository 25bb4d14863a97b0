/** Seeded runs on the plain world, for sizes past exhaustive search. */
package lamport.checker.simulate;
