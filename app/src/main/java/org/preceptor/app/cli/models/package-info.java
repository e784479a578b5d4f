/** The commands that choose models and run them on cases. */
package org.preceptor.app.cli.models;
