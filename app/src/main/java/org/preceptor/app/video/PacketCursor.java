package org.preceptor.app.video;

import static org.preceptor.app.video.PacketIndex.NONE;

import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.preceptor.store.domain.BadInputException;

/** Reads a file's packets by number. FFmpeg's seeks are approximate; this makes them exact. */
final class PacketCursor implements AutoCloseable {
  /** So many packets in a row that the index does not know mean that this is another file. */
  private static final int MOST_STRANGERS = 500;

  private final Path file;
  private final PacketIndex index;
  private Demuxer demuxer;
  private int current = NONE;
  private boolean atStart = true;

  PacketCursor(Path file, PacketIndex index) {
    this.file = file;
    this.index = index;
    this.demuxer = Demuxer.open(file);
  }

  AVCodecParameters parameters() {
    return demuxer.video().codecpar();
  }

  AVPacket packet() {
    return demuxer.packet();
  }

  int number() {
    return current;
  }

  /** Reads the next packet, or returns false at the end of the file. */
  boolean advance() {
    int expected = atStart ? 0 : current == NONE ? NONE : current + 1;
    atStart = false;
    int strangers = 0;
    while (strangers < MOST_STRANGERS && demuxer.read()) {
      if (demuxer.packetIsVideo()) {
        // After a seek into a bare stream, the first packet may be only the tail of one.
        int number = index.identify(demuxer.address(), expected);
        if (number != NONE) {
          current = number;
          return true;
        }
        strangers++;
      }
    }
    return false;
  }

  /** Reads the packet with this number. */
  void moveTo(int packet) {
    if (!(packet == 0 && atStart)) {
      int aim = packet;
      for (int stride = 1; !landsOn(packet, aim); stride *= 2) {
        if (aim == 0) {
          reopen();
          break;
        }
        for (int step = 0; step < stride; step++) {
          aim = index.keyBefore(aim);
        }
      }
    }
    if (atStart && !advanceTo(packet)) {
      throw changed();
    }
  }

  /** The error for a packet that is in the index but no longer in the file. */
  BadInputException changed() {
    return new BadInputException(
        file + " has changed, or its drive has been removed, since it was opened.");
  }

  private boolean landsOn(int packet, int aim) {
    current = NONE;
    atStart = false;
    return demuxer.seekNear(index.seekAddress(aim)) && advanceTo(packet);
  }

  private boolean advanceTo(int packet) {
    while (advance()) {
      if (current >= packet) {
        return current == packet;
      }
    }
    return false;
  }

  /** The one way to reach the first packet that works in every container. */
  private void reopen() {
    Demuxer fresh;
    try {
      fresh = Demuxer.open(file);
    } catch (BadInputException noLongerAVideo) {
      throw changed();
    }
    demuxer.close();
    demuxer = fresh;
    current = NONE;
    atStart = true;
  }

  @Override
  public void close() {
    demuxer.close();
  }
}
