/** Weights on disk: the safetensors format, and the folders of pretrained models. */
package org.preceptor.inference.weights;
