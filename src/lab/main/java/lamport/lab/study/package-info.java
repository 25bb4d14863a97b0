/** What a simulation or an experiment found, as text, JSON, CSV, charts and a page. */
package lamport.lab.study;
