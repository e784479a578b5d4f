/** Writes phases. A format is one class here and one line in {@code PhaseWriters}. */
package org.preceptor.store.exchange.writers;
