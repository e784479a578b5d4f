/** The tab in which a procedure's safety checks are rated, by a person and never a model. */
package org.preceptor.app.ui.review.safety;
