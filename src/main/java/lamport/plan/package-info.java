/** Which stages a check has when no size is named. */
package lamport.plan;
