/**
 * Other people's files, in and out. Readers turn text into values and touch no store. A format of
 * phases is one class here and one line in {@code PhaseFormats}.
 */
package org.preceptor.store.exchange;
