/** The list of cases, and adding videos to it. */
package org.preceptor.app.ui.cases;
