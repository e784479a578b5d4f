/**
 * What people and models know about a case, as immutable values that check themselves, and the
 * interfaces through which it is kept. Depends on nothing else.
 */
package org.preceptor.store.domain;
