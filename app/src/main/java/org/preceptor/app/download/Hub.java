package org.preceptor.app.download;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.text.InputFiles;

/** The files of huggingface.co, or of the mirror that {@code HF_ENDPOINT} names. */
final class Hub {
  private static final URI HUGGING_FACE = URI.create("https://huggingface.co");
  private static final Pattern SHA_256 = Pattern.compile("(?:W/)?\"?(\\p{XDigit}{64})\"?");

  private final URI endpoint;
  private final Optional<Token> token;
  private final Function<Optional<Token>, Downloader> downloaders;
  private Downloader downloader;

  /** The user gave a saved login to other tools, so one that has expired must bar nothing open. */
  private boolean mayDropToken;

  Hub(HubSettings settings, Duration longestSilence) {
    Map<String, String> environment = settings.effective();
    Optional<String> given = WebAddress.setting(environment, HubSettings.TOKEN);
    endpoint = WebAddress.in(environment, HubSettings.ENDPOINT, "https").orElse(HUGGING_FACE);
    token = given.or(settings::login).map(secret -> new Token(secret, endpoint));
    mayDropToken = given.isEmpty() && token.isPresent();
    downloaders = sent -> new Downloader(new Connection(environment, sent, longestSilence));
    downloader = downloaders.apply(token);
  }

  String host() {
    return endpoint.getHost();
  }

  /**
   * The checksum that the hub states for a large file. The tag of the file server that it redirects
   * to looks the same but is another hash, so only the hub's own answer is read.
   */
  Optional<String> checksum(Publication publication, String file, Runnable stillWaiting)
      throws IOException {
    Optional<String> tag =
        downloader.ask(address(publication, file), stillWaiting, "X-Linked-ETag", "ETag");
    if (tag.isEmpty() && !publication.revision().equals(Pretrained.LATEST)) {
      // As in fetching, for a mirror that keeps no history.
      return checksum(publication.latest(), file, stillWaiting);
    }
    return tag.map(SHA_256::matcher)
        .filter(Matcher::matches)
        .map(match -> match.group(1).toLowerCase(Locale.ROOT));
  }

  /** Saves a repository's file of the same name as {@code file}, as {@link Downloader} does. */
  void fetch(
      Publication publication,
      Path file,
      long mostBytes,
      Optional<String> sha256,
      LongConsumer received)
      throws IOException {
    try {
      downloader.fetch(
          new Downloader.Wanted(address(publication, InputFiles.name(file)), mostBytes, sha256),
          file,
          received);
    } catch (RefusedRequestException e) {
      if (e.isNotFound() && !publication.revision().equals(Pretrained.LATEST)) {
        // A mirror may keep no history. The checksum still decides whether its weights will do.
        fetch(publication.latest(), file, mostBytes, sha256, received);
      } else if (e.isUnauthorised() && mayDropToken) {
        mayDropToken = false;
        downloader = downloaders.apply(Optional.empty());
        fetch(publication, file, mostBytes, sha256, received);
      } else if (e.wantsPermission()) {
        throw new IOException(e.getMessage() + ". " + howToGetIn(publication.repository()), e);
      } else {
        throw e;
      }
    }
  }

  private String howToGetIn(String repository) {
    if (token.filter(each -> !each.mayGoTo(endpoint)).isPresent()) {
      return "Your token was not sent, since HF_ENDPOINT is not an https address";
    }
    return "If the model is gated, accept its terms at %s/%s, and %s"
        .formatted(
            HUGGING_FACE,
            repository,
            token.isPresent()
                ? "check that your token is of that account and may read it"
                : "give a token of that account in HF_TOKEN or under Research > Models");
  }

  private URI address(Publication publication, String file) {
    String base = endpoint.toString().replaceFirst("/+$", "");
    return URI.create(
        String.join("/", base, publication.repository(), "resolve", publication.revision(), file));
  }
}
