/** Fills a project with the synthetic sample. */
package org.preceptor.app.workflow.project.sample;
