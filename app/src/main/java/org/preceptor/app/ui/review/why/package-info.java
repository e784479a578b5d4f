/** The descriptions that the phase model drew on: for one segment in full, and over the case. */
package org.preceptor.app.ui.review.why;
