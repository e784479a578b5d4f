/** The commands that import and export. */
package org.preceptor.app.cli.exchange;
