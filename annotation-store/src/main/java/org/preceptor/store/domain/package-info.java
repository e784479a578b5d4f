/**
 * What people and models know about a case, as immutable values that check themselves. With its
 * sub-packages, it depends on the JDK alone.
 */
package org.preceptor.store.domain;
