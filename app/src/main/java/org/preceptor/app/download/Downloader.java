package org.preceptor.app.download;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpHead;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.preceptor.store.json.Sha256;

/**
 * Downloads files so that one which breaks off, or is cancelled, goes on from where it stopped. A
 * file gets its name only once it is whole and has its checksum.
 */
public final class Downloader {
  /** A mirror may fetch a whole file itself before it sends the first byte. */
  static final Duration LONGEST_SILENCE = Duration.ofMinutes(2);

  /**
   * What to download.
   *
   * @param mostBytes beyond which the transfer is given up
   * @param sha256 without it nothing could show that two parts belong together, so the file is
   *     fetched in one piece
   */
  public record Wanted(URI address, long mostBytes, Optional<String> sha256) {}

  private final Connection connection;

  /**
   * A downloader that takes {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY} from here.
   */
  public Downloader(Map<String, String> environment) {
    this(new Connection(environment, Optional.empty(), LONGEST_SILENCE));
  }

  Downloader(Connection connection) {
    this.connection = connection;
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

  /** The first of these headers in the server's own answer about a file, not in another's. */
  Optional<String> ask(URI address, Runnable waiting, String... headers) throws IOException {
    HttpResponse answer = connection.send(new HttpHead(address), head -> head, waiting);
    return answer.getCode() < HttpStatus.SC_CLIENT_ERROR
        ? first(answer, headers)
        : Optional.empty();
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
    HttpGet request = new HttpGet(wanted.address());
    if (from > 0) {
      request.addHeader("Range", "bytes=" + from + "-");
    }
    received.accept(from);
    HttpResponse answer =
        connection.send(
            request,
            each -> save(each, part, from, wanted.mostBytes()),
            () -> received.accept(part.toFile().length()));
    if (part.toFile().length() > wanted.mostBytes()) {
      throw new IOException("a file is larger than it should be");
    }
    // Beyond the end means that all of it is here, which its checksum will show.
    boolean whole = answer.getCode() == HttpStatus.SC_REQUESTED_RANGE_NOT_SATISFIABLE && from > 0;
    if (!whole && answer.getCode() != HttpStatus.SC_OK && !continues(answer, from)) {
      throw new RefusedRequestException(
          wanted.address().getPath().replaceFirst(".*/", ""), answer.getCode());
    }
  }

  /** A server that cannot resume sends the whole file again. One byte too many shows an excess. */
  private static HttpResponse save(ClassicHttpResponse answer, Path part, long from, long most)
      throws IOException {
    boolean rest = continues(answer, from);
    if (rest || answer.getCode() == HttpStatus.SC_OK) {
      try (OutputStream out =
          Files.newOutputStream(part, CREATE, rest ? APPEND : TRUNCATE_EXISTING)) {
        IOUtils.copyLarge(
            answer.getEntity().getContent(), out, 0, Math.max(0, most + 1 - Files.size(part)));
      }
    }
    return answer;
  }

  private static boolean continues(HttpResponse answer, long from) {
    return answer.getCode() == HttpStatus.SC_PARTIAL_CONTENT
        && first(answer, "Content-Range").orElse("").startsWith("bytes " + from + "-");
  }

  private static Optional<String> first(HttpResponse answer, String... headers) {
    return Stream.of(headers)
        .flatMap(name -> Stream.of(answer.getHeaders(name)))
        .map(Header::getValue)
        .findFirst();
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
