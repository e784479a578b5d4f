/** Speech written down on this computer: from a file, or from the microphone as it is spoken. */
package org.preceptor.app.workflow.review.dictation;
