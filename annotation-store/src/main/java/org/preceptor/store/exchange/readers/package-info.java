/** Reads phases. A format is one class here and one line in {@code PhaseReaders}. */
package org.preceptor.store.exchange.readers;
