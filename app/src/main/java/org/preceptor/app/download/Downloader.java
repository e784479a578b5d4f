package org.preceptor.app.download;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.preceptor.store.json.Sha256;

/**
 * Downloads files so that one which breaks off, or is cancelled, goes on from where it stopped. A
 * file gets its name only once it is whole and has its checksum.
 */
public final class Downloader {
  /** A mirror may fetch a whole file itself before it sends the first byte. */
  static final Duration LONGEST_SILENCE = Duration.ofMinutes(2);

  private static final int OK = 200;
  private static final int PARTIAL = 206;
  private static final int BEYOND_THE_END = 416;

  /**
   * What to download.
   *
   * @param mostBytes beyond which the transfer is given up
   * @param sha256 without it nothing could show that two parts belong together, so the file is
   *     fetched in one piece
   */
  public record Wanted(URI address, long mostBytes, Optional<String> sha256) {}

  private final Connection connection;
  private final Duration longestSilence;

  /**
   * A downloader that takes {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY} from here.
   */
  public Downloader(Map<String, String> environment) {
    this(new Connection(environment, Optional.empty()), LONGEST_SILENCE);
  }

  Downloader(Connection connection, Duration longestSilence) {
    this.connection = connection;
    this.longestSilence = longestSilence;
  }

  /**
   * Saves a file, unless it is there already with its checksum. What has arrived is kept beside it,
   * as {@code NAME.*.part}, for the next call.
   *
   * @param received told the bytes so far several times a second, even if none arrive, so that it
   *     can cancel by throwing
   * @throws IOException with a message that can follow a colon in a sentence for the user
   */
  public void fetch(Wanted wanted, Path file, LongConsumer received) throws IOException {
    if (!Files.isRegularFile(file) || wanted.sha256().isEmpty() || !fits(file, wanted, received)) {
      // Named for its checksum, so that the start of an older file is never continued.
      String version = wanted.sha256().map(sum -> sum.substring(0, 12)).orElse("whole");
      Path part = file.resolveSibling(file.getFileName() + "." + version + ".part");
      fill(part, wanted, received);
      if (wanted.sha256().isPresent() && !fits(part, wanted, received)) {
        Files.delete(part);
        throw new IOException(
            file.getFileName() + " arrived damaged: it does not have the expected checksum");
      }
      Files.move(part, file, StandardCopyOption.REPLACE_EXISTING);
    }
    received.accept(Files.size(file));
  }

  /** The headers of the server's own answer about a file. A redirect to another is not followed. */
  Optional<HttpHeaders> ask(URI address, Runnable stillWaiting) throws IOException {
    long deadline = System.nanoTime() + longestSilence.toNanos();
    HttpResponse<Void> answer =
        connection.send(
            HttpRequest.newBuilder(address)
                .method("HEAD", HttpRequest.BodyPublishers.noBody())
                .build(),
            HttpResponse.BodyHandlers.discarding(),
            next -> WebAddress.sameServer(address, next),
            () -> {
              stillWaiting.run();
              if (System.nanoTime() > deadline) {
                throw new IOException("the server does not answer");
              }
            });
    return Optional.of(answer).filter(each -> each.statusCode() < 400).map(HttpResponse::headers);
  }

  /** Tries again for as long as each try gets further than the one before. */
  private void fill(Path part, Wanted wanted, LongConsumer received) throws IOException {
    if (wanted.sha256().isEmpty()) {
      Files.deleteIfExists(part);
    }
    while (true) {
      long before = part.toFile().length();
      try {
        continueOnce(part, wanted, received);
        return;
      } catch (IOException e) {
        long now = part.toFile().length();
        if (now > wanted.mostBytes() || wanted.sha256().isEmpty()) {
          Files.deleteIfExists(part);
          throw e;
        }
        if (now <= before) {
          throw e;
        }
      }
    }
  }

  private void continueOnce(Path part, Wanted wanted, LongConsumer received) throws IOException {
    long from = part.toFile().length();
    HttpRequest.Builder request = HttpRequest.newBuilder(wanted.address());
    if (from > 0) {
      request.header("Range", "bytes=" + from + "-");
    }
    DownloadWatchdog growth =
        new DownloadWatchdog(part, wanted.mostBytes(), longestSilence, received);
    growth.look();
    HttpResponse<Path> answer =
        connection.send(request.build(), head -> into(part, from, head), next -> true, growth);
    growth.look();
    // Beyond the end means that all of it is here, which its checksum will show.
    boolean whole = answer.statusCode() == BEYOND_THE_END && from > 0;
    if (!whole
        && answer.statusCode() != OK
        && !continues(from, answer.statusCode(), answer.headers())) {
      throw new RefusedRequestException(
          wanted.address().getPath().replaceFirst(".*/", ""), answer.statusCode());
    }
  }

  /** A server that cannot resume sends the whole file again. */
  private static HttpResponse.BodySubscriber<Path> into(
      Path part, long from, HttpResponse.ResponseInfo head) {
    if (continues(from, head.statusCode(), head.headers())) {
      return HttpResponse.BodySubscribers.ofFile(part, CREATE, WRITE, APPEND);
    }
    return head.statusCode() == OK
        ? HttpResponse.BodySubscribers.ofFile(part, CREATE, WRITE, TRUNCATE_EXISTING)
        : HttpResponse.BodySubscribers.replacing(part);
  }

  private static boolean continues(long from, int status, HttpHeaders headers) {
    return status == PARTIAL
        && headers.firstValue("Content-Range").orElse("").startsWith("bytes " + from + "-");
  }

  /** Gigabytes take a while, so the caller is still given its chance to cancel. */
  private static boolean fits(Path file, Wanted wanted, LongConsumer received) throws IOException {
    long size = Files.size(file);
    return wanted
        .sha256()
        .orElseThrow()
        .equalsIgnoreCase(Sha256.of(file, done -> received.accept(size)));
  }
}
