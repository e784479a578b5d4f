/** Training new models from what has been entered, and offering them for use. */
package org.preceptor.app.ui.train;
