/** The open project, which every other workflow works on: its folders and its store. */
package org.preceptor.app.workflow.project;
