/** A case's report for people to read and print. */
package org.preceptor.app.report;
