package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_PALETTE;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_new_side_data;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;

/**
 * The colour tables of a video of 256 colours. A file gives each only once, with the packet from
 * which it holds, so a seek would pass it by.
 */
final class Palettes {
  private static final int BYTES = 1024;

  private final NavigableMap<Integer, byte[]> byFirstPacket = new TreeMap<>();

  /** Reads what {@link #writeTo} wrote. */
  static Palettes read(ByteBuffer saved) {
    Palettes palettes = new Palettes();
    for (int left = saved.getInt(); left > 0; left--) {
      byte[] colours = new byte[BYTES];
      palettes.byFirstPacket.put(saved.getInt(), colours);
      saved.get(colours);
    }
    return palettes;
  }

  void writeTo(DataOutput out) throws IOException {
    out.writeInt(byFirstPacket.size());
    for (Map.Entry<Integer, byte[]> each : byFirstPacket.entrySet()) {
      out.writeInt(each.getKey());
      out.write(each.getValue());
    }
  }

  /** Keeps the table that comes with a packet, if one does. */
  void note(AVPacket packet, int number) {
    AVPacketSideData data =
        packet.side_data_elems() == 0
            ? null
            : av_packet_side_data_get(
                packet.side_data(), packet.side_data_elems(), AV_PKT_DATA_PALETTE);
    if (data != null && data.size() == BYTES) {
      byte[] colours = new byte[BYTES];
      data.data().get(colours);
      byFirstPacket.put(number, colours);
    }
  }

  /** Gives a packet the table that holds for it, if there is one. */
  void attach(AVPacket packet, int number) {
    Map.Entry<Integer, byte[]> current = byFirstPacket.floorEntry(number);
    if (current != null) {
      av_packet_new_side_data(packet, AV_PKT_DATA_PALETTE, BYTES).put(current.getValue());
    }
  }
}
