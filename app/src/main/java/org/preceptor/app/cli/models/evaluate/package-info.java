/** The commands that measure timelines and reports against the truth. */
package org.preceptor.app.cli.models.evaluate;
