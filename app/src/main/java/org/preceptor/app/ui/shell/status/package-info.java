/** The status bar: how far each job has got, and the device that models run on. */
package org.preceptor.app.ui.shell.status;
