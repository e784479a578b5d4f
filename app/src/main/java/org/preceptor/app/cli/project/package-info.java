/** The commands that make, open and look after a project. */
package org.preceptor.app.cli.project;
