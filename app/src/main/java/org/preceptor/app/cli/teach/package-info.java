/** The commands that teach from cases and de-identify them. */
package org.preceptor.app.cli.teach;
