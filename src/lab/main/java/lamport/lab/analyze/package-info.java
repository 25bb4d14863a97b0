/**
 * Computes the Lamport stamps, vectors and order of an execution, and checks the stamps that its
 * file claims. The file is either a sheet, which a person typed, or a log: what a program printed,
 * or one for ShiViz.
 *
 * <p>{@code AnalysisInput} hands it to {@code TypedReader}, {@code ProgramLog} or {@code
 * LogReader}. {@code Analysis} computes the results, and {@code AnalysisReport}, {@code
 * AnalysisJson} and {@code AnalysisPage} present them. IR1, IR2 and the Clock Condition are the
 * rules of Lamport's 1978 paper.
 */
package lamport.lab.analyze;
