/** Experiments E1 to E4 of "Anatomy of Lamport Clocks" (Praveen T N, 2026). */
package lamport.lab.experiment;
