/**
 * The child process's side of a job. It is the only code that loads libtorch, and it never opens
 * the store.
 */
package org.preceptor.app.jobs.worker;
