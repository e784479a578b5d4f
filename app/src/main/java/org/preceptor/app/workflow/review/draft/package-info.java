/** A draft written from the facts of a case by a template, with no language model. */
package org.preceptor.app.workflow.review.draft;
