/** Layouts along a case's clock: ribbons of phases, rows of marks, attention and axes. */
package org.preceptor.app.draw.timeline;
