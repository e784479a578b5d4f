/** The commands that train models and follow their runs. */
package org.preceptor.app.cli.train;
