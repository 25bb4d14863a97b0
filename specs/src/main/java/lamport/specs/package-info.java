/** The paper's conditions, a class each: the Clock Condition, and I, II and III. */
package lamport.specs;
