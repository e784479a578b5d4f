/** The Trainees screen: each trainee's scores and phase durations, beside the cohort's. */
package org.preceptor.app.ui.cases.trainees;
