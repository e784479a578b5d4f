package org.preceptor.app.video;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Which packet holds each frame of a file, and when the frame shows. Packets are numbered in the
 * order they are stored, frames in the order they are shown, and times are microseconds from the
 * first frame.
 */
final class PacketIndex {
  /** Stands for no packet, or for the frame of a packet that is decoded but never shown. */
  static final int NONE = -1;

  /** What tells one packet from the others. The position is negative where the file gives none. */
  record Address(long position, int size, long stamp) {}

  private final long[] positions;
  private final int[] sizes;
  private final long[] stamps;
  private final BitSet keys = new BitSet();
  private final int[] frameOfPacket;
  private final int[] packetOfFrame;
  private final long[] edges;
  private final Palettes palettes;

  PacketIndex(List<ScannedPacket> packets, ShowOrder order, Palettes palettes) {
    this.palettes = palettes;
    positions = packets.stream().mapToLong(packet -> packet.address().position()).toArray();
    sizes = packets.stream().mapToInt(packet -> packet.address().size()).toArray();
    stamps = packets.stream().mapToLong(packet -> packet.address().stamp()).toArray();
    packetOfFrame = order.packets();
    edges = order.edges();
    frameOfPacket = new int[packets.size()];
    Arrays.fill(frameOfPacket, NONE);
    for (int frame = 0; frame < packetOfFrame.length; frame++) {
      frameOfPacket[packetOfFrame[frame]] = frame;
    }
    for (int packet = 0; packet < packets.size(); packet++) {
      if (packet > 0 && packets.get(packet).secondField()) {
        frameOfPacket[packet] = frameOfPacket[packet - 1];
      }
      keys.set(packet, packets.get(packet).key());
    }
  }

  /** Reads what {@link #writeTo} wrote. */
  PacketIndex(ByteBuffer saved) {
    positions = new long[saved.getInt()];
    sizes = new int[positions.length];
    stamps = new long[positions.length];
    frameOfPacket = new int[positions.length];
    packetOfFrame = new int[saved.getInt()];
    edges = new long[packetOfFrame.length + 1];
    for (int packet = 0; packet < positions.length; packet++) {
      positions[packet] = saved.getLong();
      sizes[packet] = saved.getInt();
      stamps[packet] = saved.getLong();
      frameOfPacket[packet] = saved.getInt();
      keys.set(packet, saved.get() != 0);
    }
    Arrays.setAll(packetOfFrame, frame -> saved.getInt());
    Arrays.setAll(edges, edge -> saved.getLong());
    palettes = Palettes.read(saved);
  }

  private PacketIndex(PacketIndex whole, int first) {
    positions = whole.positions;
    sizes = whole.sizes;
    stamps = whole.stamps;
    palettes = whole.palettes;
    keys.or(whole.keys);
    frameOfPacket =
        Arrays.stream(whole.frameOfPacket).map(frame -> Math.max(NONE, frame - first)).toArray();
    packetOfFrame = Arrays.copyOfRange(whole.packetOfFrame, first, whole.frameCount());
    edges = Arrays.stream(whole.edges).skip(first).map(edge -> edge - whole.edges[first]).toArray();
  }

  /** The same file, shown from this frame on. */
  PacketIndex from(int frame) {
    return frame == 0 ? this : new PacketIndex(this, frame);
  }

  void writeTo(DataOutput out) throws IOException {
    out.writeInt(positions.length);
    out.writeInt(packetOfFrame.length);
    for (int packet = 0; packet < positions.length; packet++) {
      out.writeLong(positions[packet]);
      out.writeInt(sizes[packet]);
      out.writeLong(stamps[packet]);
      out.writeInt(frameOfPacket[packet]);
      out.writeBoolean(keys.get(packet));
    }
    for (int packet : packetOfFrame) {
      out.writeInt(packet);
    }
    for (long edge : edges) {
      out.writeLong(edge);
    }
    palettes.writeTo(out);
  }

  Palettes palettes() {
    return palettes;
  }

  int frameCount() {
    return packetOfFrame.length;
  }

  long duration() {
    return edges[frameCount()];
  }

  long startOf(int frame) {
    return edges[frame];
  }

  /** The frame showing at a time, or the last one for any time past the end. */
  int frameAt(long time) {
    int found = Arrays.binarySearch(edges, 0, frameCount(), time);
    return found >= 0 ? found : -found - 2;
  }

  int packetOf(int frame) {
    return packetOfFrame[frame];
  }

  /** As {@link #packetOf}, but the second where a frame's two fields have a packet each. */
  int lastPacketOf(int frame) {
    int next = packetOfFrame[frame] + 1;
    return next < frameOfPacket.length && frameOfPacket[next] == frame ? next : next - 1;
  }

  /** A frame's time as the file states it, in its stream's own units. */
  long stampOf(int frame) {
    return stamps[packetOfFrame[frame]];
  }

  int frameOf(int packet) {
    return frameOfPacket[packet];
  }

  /** The packet from which decoding must start to reach a frame. */
  int entryFor(int frame) {
    int key = keys.previousSetBit(packetOfFrame[frame]);
    // In an open GOP, frames shown before the key frame also lean on the GOP before.
    while (key > 0 && frameOfPacket[key] > frame) {
      key = keyBefore(key);
    }
    return Math.max(key, 0);
  }

  /** The key packet before this one, or else the first packet. */
  int keyBefore(int packet) {
    return Math.max(keys.previousSetBit(packet - 1), 0);
  }

  /** The address of this packet or, if it has no position, of the nearest before it that has. */
  Address seekAddress(int packet) {
    int placed = packet;
    while (placed > 0 && positions[placed] < 0) {
      placed--;
    }
    return new Address(positions[placed], sizes[placed], stamps[placed]);
  }

  /** The number of a packet just read, or {@link #NONE}; {@code expected} is tried first. */
  int identify(Address address, int expected) {
    if (expected != NONE && expected < sizes.length && sizes[expected] == address.size()) {
      long position = positions[expected];
      if (position == address.position() || position < 0 || address.position() < 0) {
        return expected;
      }
    }
    if (address.position() < 0) {
      return NONE;
    }
    int found = NONE;
    for (int packet = 0; packet < positions.length; packet++) {
      // ASF gives small neighbours one position, and an edit list may play a packet twice.
      if (positions[packet] == address.position()
          && sizes[packet] == address.size()
          && (found == NONE || stamps[packet] == address.stamp())) {
        found = packet;
      }
    }
    return found;
  }
}
