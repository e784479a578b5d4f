/**
 * HTT-Net, which recognises phases with the help of their descriptions. Equation numbers are those
 * of "HTT-Net: Hierarchical Text-guided Transition Modeling for Surgical Video Phase Recognition".
 * In shapes, T is the number of frames, M of segments, C of phases, and d is the model's width.
 */
package org.preceptor.inference.httnet;
