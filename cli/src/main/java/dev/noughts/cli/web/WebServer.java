package dev.noughts.cli.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_LENGTH_REQUIRED;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNSUPPORTED_TYPE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.gson.Gson;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.noughts.ai.ForfeitException;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Serves the page and its {@link Api} to browsers on this machine, and to no other site. */
public final class WebServer implements AutoCloseable {
  /** Room for the longest address. */
  private static final int MAX_BODY_MB = 2;

  /** Room for the largest file of games too, in Base64. */
  private static final int MAX_FILE_BODY_MB = 136;

  private static final String LOOPBACK = "127.0.0.1";
  private static final int THREADS = 16;
  private static final Gson GSON = new Gson();

  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
              + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private final HttpServer server;
  private final Api api;
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          THREADS, new ThreadFactoryBuilder().setNameFormat("noughts-web").setDaemon(true).build());

  /** Starts to listen. Port 0 takes a free one. */
  public WebServer(int port, Catalog catalog, Computer computer) throws IOException {
    // Nagle's algorithm would hold each reply's body back for 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    // A request that stalls gives its thread back after this many seconds.
    System.setProperty("sun.net.httpserver.maxReqTime", "10");
    server = HttpServer.create(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port), 0);
    api = new Api(catalog, computer);
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  /** Returns where a browser finds the list of games. */
  public URI home() {
    return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = answer(exchange);
      HEADERS.forEach(exchange.getResponseHeaders()::set);
      exchange.getResponseHeaders().set("Content-Type", reply.type + "; charset=utf-8");
      if (reply.status == HTTP_BAD_METHOD) {
        boolean isCall = api.call(pathOf(exchange)).isPresent();
        exchange.getResponseHeaders().set("Allow", isCall ? "POST" : "GET, HEAD");
      }
      if (reply.status > HTTP_BAD_REQUEST) {
        // The body may be unread, so the connection cannot carry another request.
        exchange.getResponseHeaders().set("Connection", "close");
      }
      boolean head = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(reply.status, head ? -1 : reply.body.length);
      if (!head) {
        exchange.getResponseBody().write(reply.body);
        exchange.getResponseBody().flush();
      }
    }
  }

  private Reply answer(HttpExchange exchange) throws IOException {
    if (!isOurs(exchange.getRequestHeaders())) {
      return Reply.refusal(HTTP_FORBIDDEN, "Only the page at " + home() + " may use this server");
    }
    String path = pathOf(exchange);
    String method = exchange.getRequestMethod();
    Optional<Function<Request, Object>> call = api.call(path);
    if (call.isPresent()) {
      return method.equals("POST")
          ? post(exchange, call.get())
          : Reply.refusal(HTTP_BAD_METHOD, "Use POST");
    } else if (!method.equals("GET") && !method.equals("HEAD")) {
      return Reply.refusal(HTTP_BAD_METHOD, "Use GET");
    }
    return PageFile.at(path)
        .map(file -> new Reply(HTTP_OK, file.type(), file.content()))
        .orElseGet(() -> Reply.refusal(HTTP_NOT_FOUND, "There is no such page"));
  }

  private static String pathOf(HttpExchange exchange) {
    return String.valueOf(exchange.getRequestURI().getRawPath());
  }

  /** A foreign Host is a name that was rebound to this machine, and a foreign Origin a site. */
  private boolean isOurs(Headers headers) {
    String host = header(headers, "Host");
    String origin = header(headers, "Origin");
    int port = server.getAddress().getPort();
    return host.matches("(127\\.0\\.0\\.1|localhost)(:" + port + (port == 80 ? ")?" : ")"))
        && (origin.isEmpty() || origin.equals("http://" + host));
  }

  private static String header(Headers headers, String name) {
    return headers.containsKey(name)
        ? String.join(",", headers.get(name)).toLowerCase(Locale.ROOT)
        : "";
  }

  private static Reply post(HttpExchange exchange, Function<Request, Object> call)
      throws IOException {
    Headers headers = exchange.getRequestHeaders();
    String length = header(headers, "Content-Length");
    int megabytes = pathOf(exchange).equals(Api.OPEN) ? MAX_FILE_BODY_MB : MAX_BODY_MB;
    if (!length.matches("[0-9]{1,18}")) {
      return Reply.refusal(HTTP_LENGTH_REQUIRED, "The request must give its Content-Length");
    } else if (Long.parseLong(length) > megabytes * 1_000_000L) {
      return Reply.refusal(HTTP_ENTITY_TOO_LARGE, "The request is over " + megabytes + " MB");
    } else if (!header(headers, "Content-Type").matches("application/json *(;.*)?")) {
      return Reply.refusal(HTTP_UNSUPPORTED_TYPE, "The request must be application/json");
    }
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    try {
      return Reply.json(HTTP_OK, call.apply(Request.parse(body)));
    } catch (IllegalArgumentException e) {
      return Reply.refusal(HTTP_BAD_REQUEST, String.valueOf(e.getMessage()));
    } catch (ForfeitException e) {
      return Reply.refusal(HTTP_INTERNAL_ERROR, String.valueOf(e.getMessage()));
    } catch (Throwable e) { // Most likely a plug-in's fault, which must not end the other games.
      return Reply.refusal(HTTP_INTERNAL_ERROR, "The game failed: " + Failure.describe(e));
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
    api.close();
  }

  @SuppressWarnings("ArrayRecordComponent") // It is only ever written out.
  private record Reply(int status, String type, byte[] body) {
    static Reply json(int status, Object content) {
      return new Reply(status, "application/json", GSON.toJson(content).getBytes(UTF_8));
    }

    static Reply refusal(int status, String cause) {
      return json(status, Map.of("error", Io.abridge(cause)));
    }
  }
}
