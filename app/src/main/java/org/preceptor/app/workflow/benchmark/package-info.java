/** Several raters on the same cases: who is to rate what, how far they are, and how they agree. */
package org.preceptor.app.workflow.benchmark;
