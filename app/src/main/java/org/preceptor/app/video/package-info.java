/**
 * Reads and writes video files; the only package that sees FFmpeg.
 *
 * <p>A {@link org.preceptor.app.video.Recording} puts the frames of one or more files on one clock.
 * A {@link org.preceptor.app.video.FrameReader} fetches any of them exactly, a {@link
 * org.preceptor.app.video.Sampler} streams them to a model, and a {@link
 * org.preceptor.app.video.Playback} shows them at their own pace.
 */
package org.preceptor.app.video;
