/** Builds lessons, marks cases up, and gets clips and comparisons ready for an audience. */
package org.preceptor.app.workflow.teach;
