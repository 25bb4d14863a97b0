package lamport.ui;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What the page has chosen to check.
 *
 * @param scope the one scope to check and to step in; null if none was chosen
 * @param isWholePlan whether to check the default plan or the exercise, although the command line
 *     may name a size
 */
record CheckChoice(@Nullable ScopeData scope, boolean isWholePlan, boolean keepsGoing) {}
