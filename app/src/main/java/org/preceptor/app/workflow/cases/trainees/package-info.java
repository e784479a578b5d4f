/** How each trainee is coming on, beside the others. Only people's work counts, never a model's. */
package org.preceptor.app.workflow.cases.trainees;
