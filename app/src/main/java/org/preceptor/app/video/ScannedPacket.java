package org.preceptor.app.video;

/**
 * What one pass over a file learns of a video packet. Times are on the file's own clock, in
 * nanoseconds so that sums of them still round to the right microsecond.
 *
 * @param hidden whether an edit list keeps the frame from being shown
 */
record ScannedPacket(
    PacketIndex.Address address,
    long time,
    long duration,
    boolean key,
    boolean hidden,
    PictureHeaders.Header picture) {

  boolean secondField() {
    return picture.part() == PictureHeaders.Part.SECOND_FIELD;
  }
}
