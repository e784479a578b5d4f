/** Runs models on cases, and keeps what they find as drafts. */
package org.preceptor.app.workflow.models.analyse;
