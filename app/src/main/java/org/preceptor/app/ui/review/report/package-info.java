/** A model's draft and what the rater makes of it, the signature, and the report's export. */
package org.preceptor.app.ui.review.report;
