/** The way in: the one implementation of the engine. Touching it loads libtorch. */
package org.preceptor.inference.engine;
