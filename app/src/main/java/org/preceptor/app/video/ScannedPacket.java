package org.preceptor.app.video;

/**
 * What one pass over a file learns of a video packet. Times are in microseconds on the file's own
 * clock.
 *
 * @param hidden whether an edit list keeps the frame from being shown
 */
record ScannedPacket(
    PacketIndex.Address address,
    long time,
    long duration,
    boolean key,
    boolean hidden,
    PictureHeaders.Header picture) {}
