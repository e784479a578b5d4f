/**
 * Speech to text with Whisper (Radford et al., 2022). {@link
 * org.preceptor.inference.whisper.WhisperTranscriber} cuts sound into passages, and has the network
 * read each.
 */
package org.preceptor.inference.whisper;
