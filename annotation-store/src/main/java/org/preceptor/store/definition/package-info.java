/** Reads procedures and rubrics from JSON files, built in or edited by hand. */
package org.preceptor.store.definition;
