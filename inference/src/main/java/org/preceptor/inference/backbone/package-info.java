/** Encoders that turn pictures into features, and the cache that keeps what they computed. */
package org.preceptor.inference.backbone;
