/**
 * Preceptor's side of each comparison. A program takes the number of threads first, and prints its
 * figures as one line of JSON.
 */
package org.preceptor.benchmarks;
