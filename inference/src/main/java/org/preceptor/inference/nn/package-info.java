/**
 * Tensors, layers and the optimiser: a thin binding to libtorch, and the only code that sees DJL's
 * engine. Layers are plain objects that take their weights from {@link
 * org.preceptor.inference.nn.Parameters}, and memory is freed by {@link
 * org.preceptor.inference.nn.Scope}, never by the garbage collector.
 */
package org.preceptor.inference.nn;
