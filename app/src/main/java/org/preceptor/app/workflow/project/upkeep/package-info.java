/** Looking after a project: checking it, and removing a case from it for good. */
package org.preceptor.app.workflow.project.upkeep;
