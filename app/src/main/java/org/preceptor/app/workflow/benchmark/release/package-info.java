/** Freezing a benchmark: what is amiss in it, its split, and its export with a data card. */
package org.preceptor.app.workflow.benchmark.release;
