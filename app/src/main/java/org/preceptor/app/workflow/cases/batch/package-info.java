/** Turning a drive's worth of files into proposed cases, which the user corrects and then adds. */
package org.preceptor.app.workflow.cases.batch;
