/** The rater's scores and narrative for the open case, and their signature. */
package org.preceptor.app.ui.assess;
