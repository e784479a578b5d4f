/** What is known of a case, and the check of a text against it. */
package org.preceptor.store.facts;
