/** The rater's own assessment of the open case, and the tab for its scores and narrative. */
package org.preceptor.app.ui.review.assess;
