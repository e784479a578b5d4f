/** Working with cases: adding their videos, listing them and editing their details. */
package org.preceptor.app.workflow.cases;
