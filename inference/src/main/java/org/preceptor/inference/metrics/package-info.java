/** Figures that say how well a model does. One that is undefined is absent, never 0 or NaN. */
package org.preceptor.inference.metrics;
