/** Working with cases: adding their videos, listing them, and saving a rater's work. */
package org.preceptor.app.workflow.cases;
