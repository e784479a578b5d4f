/**
 * Runs models in a child process, so that the window starts fast and outlives a native crash.
 *
 * <p>The two processes share only a {@link org.preceptor.app.jobs.JobFolder}. This package holds
 * what is written there and the parent's side, {@link org.preceptor.app.jobs.JobRunner}. The
 * child's side is in {@code worker}.
 */
package org.preceptor.app.jobs;
