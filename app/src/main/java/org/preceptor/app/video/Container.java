package org.preceptor.app.video;

import java.util.Arrays;
import java.util.stream.Collectors;

/** The file formats that are read, by the name of FFmpeg's demuxer for each. */
enum Container {
  MP4("mov"),
  MATROSKA("matroska"),
  AVI("avi"),
  TRANSPORT_STREAM("mpegts"),
  PROGRAM_STREAM("mpeg"),
  ASF("asf"),
  MXF("mxf");

  private final String demuxer;

  Container(String demuxer) {
    this.demuxer = demuxer;
  }

  /** Without this list, a playlist named {@code .mp4} would open the files that it names. */
  static String whitelist() {
    return Arrays.stream(values()).map(each -> each.demuxer).collect(Collectors.joining(","));
  }

  /** Takes a demuxer's full name, such as {@code matroska,webm}. */
  static Container of(String demuxerNames) {
    return Arrays.stream(values())
        .filter(each -> (demuxerNames + ",").startsWith(each.demuxer + ","))
        .findFirst()
        .orElseThrow();
  }

  /** A bare MPEG stream has no table of contents, and its clock may restart anywhere. */
  boolean isBareStream() {
    return this == TRANSPORT_STREAM || this == PROGRAM_STREAM;
  }

  /** Whether the file may say only when a frame is decoded, and not when it is shown. */
  boolean lacksShowTimes() {
    return this == AVI || this == ASF || this == PROGRAM_STREAM || this == MXF;
  }
}
