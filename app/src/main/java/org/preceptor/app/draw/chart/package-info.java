/** Layouts of figures: a trainee's trends, and intervals. */
package org.preceptor.app.draw.chart;
