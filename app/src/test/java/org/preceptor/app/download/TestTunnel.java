package org.preceptor.app.download;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A proxy on this computer that answers every CONNECT with a tunnel to one test hub. */
final class TestTunnel implements AutoCloseable {
  /** The lines of all the requests, which are all that a proxy can read. */
  final List<String> heard = new CopyOnWriteArrayList<>();

  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();

  TestTunnel(TestHub hub) throws IOException {
    threads.execute(
        () -> {
          while (!server.isClosed()) {
            relay(hub.port());
          }
        });
  }

  int port() {
    return server.getLocalPort();
  }

  private void relay(int port) {
    try (Socket client = server.accept();
        Socket hub = new Socket(InetAddress.getLoopbackAddress(), port)) {
      new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
          .lines()
          .takeWhile(line -> !line.isEmpty())
          .forEach(heard::add);
      client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
      Future<Long> answers =
          threads.submit(() -> hub.getInputStream().transferTo(client.getOutputStream()));
      client.getInputStream().transferTo(hub.getOutputStream());
      answers.cancel(true);
    } catch (IOException ignored) {
      // Either side has hung up.
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
    threads.shutdownNow();
  }
}
