/** Per-frame features that were computed elsewhere, and the file in which a project keeps them. */
package org.preceptor.store.features;
