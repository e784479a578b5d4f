/** Running the current models on cases. */
package org.preceptor.app.ui.models.analyse;
