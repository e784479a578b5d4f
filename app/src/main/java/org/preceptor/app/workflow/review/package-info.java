/** A rater's work on one case: saving it, signing it and printing its report. */
package org.preceptor.app.workflow.review;
