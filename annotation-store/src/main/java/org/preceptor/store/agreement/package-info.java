/** How far raters agree on scores and on phases, and where they differ most. It reads no store. */
package org.preceptor.store.agreement;
