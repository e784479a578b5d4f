/**
 * Other people's files, in and out: the sub-packages turn them into values and back, and touch no
 * store. Here is what all of them need: videos' names and frame rates.
 */
package org.preceptor.store.exchange;
