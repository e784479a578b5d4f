/** The table in which proposed cases are corrected before they are added. */
package org.preceptor.app.ui.cases.batch;
