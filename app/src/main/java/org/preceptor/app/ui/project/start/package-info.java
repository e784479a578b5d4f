/** The screen that is shown while no project is open. */
package org.preceptor.app.ui.project.start;
