/** The commands that add, list and describe cases. */
package org.preceptor.app.cli.cases;
