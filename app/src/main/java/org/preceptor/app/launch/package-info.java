/** Where the program starts, and where the command line is given the window. */
package org.preceptor.app.launch;
