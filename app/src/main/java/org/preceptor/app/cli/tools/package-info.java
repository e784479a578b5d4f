/** The commands that need no project: the sample, a video's facts, and this machine. */
package org.preceptor.app.cli.tools;
