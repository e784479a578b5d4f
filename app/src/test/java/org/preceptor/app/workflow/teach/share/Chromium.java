package org.preceptor.app.workflow.teach.share;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A headless, offline Chromium from the PATH, driven through its DevTools protocol. */
final class Chromium implements AutoCloseable, WebSocket.Listener {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 120;

  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final List<JsonNode> events = new ArrayList<>();
  private final Process process;
  private final WebSocket socket;
  private String session = "";
  private int calls;

  Chromium(Path profile) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--autoplay-policy=no-user-gesture-required",
                "--window-size=1366,900",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      socket =
          HttpClient.newHttpClient()
              .newWebSocketBuilder()
              .buildAsync(address(profile), this)
              .get(PATIENCE_SECONDS, SECONDS);
      String page =
          call("Target.createTarget", Map.of("url", "about:blank")).get("targetId").asText();
      session =
          call("Target.attachToTarget", Map.of("targetId", page, "flatten", true))
              .get("sessionId")
              .asText();
      for (String domain : List.of("Network", "Page", "Runtime", "Log")) {
        call(domain + ".enable", Map.of());
      }
      call(
          "Network.emulateNetworkConditions",
          Map.of("offline", true, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    } catch (Exception | AssertionError e) {
      close();
      throw e;
    }
  }

  void open(Path page) throws Exception {
    call("Page.navigate", Map.of("url", page.toUri().toString()));
    while (events("Page.loadEventFired").isEmpty()) {
      events.add(next());
    }
  }

  /** The value of an expression, or of the promise that it gives. */
  JsonNode evaluate(String script) throws Exception {
    JsonNode outcome =
        call(
            "Runtime.evaluate",
            Map.of("expression", script, "awaitPromise", true, "returnByValue", true));
    if (outcome.has("exceptionDetails")) {
      throw new AssertionError(outcome.toString());
    }
    return outcome.at("/result/value");
  }

  /** Clicks with the mouse, at a share of the way across an element. */
  void click(String selector, double share) throws Exception {
    JsonNode box =
        evaluate(
            "document.querySelector('%s').getBoundingClientRect().toJSON()".formatted(selector));
    for (String type : List.of("mousePressed", "mouseReleased")) {
      call(
          "Input.dispatchMouseEvent",
          Map.of(
              "type",
              type,
              "button",
              "left",
              "clickCount",
              1,
              "x",
              box.get("x").asDouble() + share * box.get("width").asDouble(),
              "y",
              box.get("y").asDouble() + box.get("height").asDouble() / 2));
    }
  }

  /** The parameters of each such event so far. */
  List<JsonNode> events(String method) {
    return events.stream()
        .filter(each -> each.path("method").asText().equals(method))
        .map(each -> each.get("params"))
        .toList();
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      inbox.add(partial.toString());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public void close() {
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private JsonNode call(String method, Map<String, Object> parameters) throws Exception {
    Map<String, Object> message =
        new HashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
    if (!session.isEmpty()) {
      message.put("sessionId", session);
    }
    socket.sendText(JSON.writeValueAsString(message), true).get();
    JsonNode reply = next();
    for (; !reply.has("id"); reply = next()) {
      events.add(reply);
    }
    return Objects.requireNonNull(reply.get("result"), reply.toString());
  }

  private JsonNode next() throws Exception {
    return JSON.readTree(
        Objects.requireNonNull(inbox.poll(PATIENCE_SECONDS, SECONDS), "Chromium did not answer"));
  }

  private URI address(Path profile) throws Exception {
    Path file = profile.resolve("DevToolsActivePort");
    for (int waited = 0; waited < 10 * PATIENCE_SECONDS && process.isAlive(); waited++) {
      List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
      if (lines.size() == 2) {
        return URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1));
      }
      Thread.sleep(100);
    }
    throw new AssertionError("Chromium did not start");
  }
}
