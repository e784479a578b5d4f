package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.BadInputException;

/** FFmpeg would follow each of these. The only address in them is this test's own listener. */
@Timeout(60)
class PlaylistTest {
  private static final List<String> PLAYLISTS =
      List.of(
          "ffconcat version 1.0\nfile %s\n",
          "#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\n%s\n#EXT-X-ENDLIST\n",
          "#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\n%s\n",
          """
          <MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011" type="static"><Period>
          <AdaptationSet mimeType="video/mp4"><Representation id="1"><BaseURL>%s</BaseURL>
          </Representation></AdaptationSet></Period></MPD>\
          """);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"list.mp4", "list.avi", "list.ts", "list.m3u8", "list.mpd", "list.ffconcat"})
  void aPlaylistOpensNoOtherFileNorAnyAddress(String name) throws IOException {
    Path other = Files.copy(NumberedVideos.fixture("h264-offset.ts"), folder.resolve("other.ts"));
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener
          .bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0))
          .configureBlocking(false);
      String address = "http://127.0.0.1:" + listener.socket().getLocalPort() + "/other.ts";
      for (String playlist : PLAYLISTS) {
        for (String target :
            List.of("other.ts", other.toString(), other.toUri().toString(), address)) {
          Path file = Files.writeString(folder.resolve(name), playlist.formatted(target));
          assertThatThrownBy(() -> VideoFile.open(file))
              .isInstanceOf(BadInputException.class)
              .hasMessageContaining("is not a video");
          assertThatThrownBy(() -> SoundFile.open(file))
              .isInstanceOf(BadInputException.class)
              .hasMessageContaining("is neither sound");
        }
      }
      assertThat(listener.accept()).isNull();
    }
  }
}
