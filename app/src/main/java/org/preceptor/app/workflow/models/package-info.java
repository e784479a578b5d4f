/** The models that a project has: finding, describing, choosing and passing them on. */
package org.preceptor.app.workflow.models;
