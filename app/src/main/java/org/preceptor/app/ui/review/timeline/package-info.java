/** Every author's phases along the case's clock, and the editing of one's own. */
package org.preceptor.app.ui.review.timeline;
