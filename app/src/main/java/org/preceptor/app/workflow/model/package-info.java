/** What users do with models: train them, choose among them and run them on cases. */
package org.preceptor.app.workflow.model;
