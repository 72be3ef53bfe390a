package dev.noughts.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.noughts.cli.Run;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.Computer;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebServerTest {
  private static final String HOST = "Host: 127.0.0.1:PORT";
  private static final String JSON = "Content-Type: application/json";

  @AutoClose
  private final WebServer server =
      new WebServer(
          0,
          Catalog.load(Catalog.class.getClassLoader(), Io.system()),
          new Computer(Duration.ofMillis(10), 1));

  WebServerTest() throws IOException {}

  /** Sends a request as it is written, since an HTTP client would not send a wrong one. */
  private String send(String start, String body, String... headers) throws IOException {
    int port = server.home().getPort();
    String head = String.join("\r\n", headers).replace("PORT", String.valueOf(port));
    try (Socket socket = new Socket(server.home().getHost(), port)) {
      String request = start + " HTTP/1.1\r\nConnection: close\r\n" + head + "\r\n\r\n" + body;
      socket.getOutputStream().write(request.getBytes(UTF_8));
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private String post(String call, String body) throws IOException {
    return send("POST /api/" + call, body, HOST, JSON, "Content-Length: " + body.length());
  }

  private static void assertReply(int status, String part, String reply) {
    assertTrue(reply.startsWith("HTTP/1.1 " + status) && reply.contains(part), reply);
  }

  @Test
  void thePageAndItsLibraryComeFromTheJarUnderAPolicy() throws IOException {
    assertReply(200, "default-src 'none'; script-src 'self';", send("GET /", "", HOST));
    assertReply(200, "text/javascript", send("GET /preact.js", "", "Host: LocalHost:PORT"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/../build.properties", "/%2e%2e/Api.class", "/page/main.js", "/no.js"})
  void nothingElseIsServed(String path) throws IOException {
    assertReply(404, "no such page", send("GET " + path, "", HOST));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Accept: */*",
        "Host: site.example:PORT",
        "Host: localhost.site.example:PORT",
        "Host: 127.0.0.1:1",
        HOST + "\r\nHost: site.example",
        HOST + "\r\nOrigin: http://site.example",
        HOST + "\r\nOrigin: http://127.0.0.1:1",
        HOST + "\r\nOrigin: null"
      })
  void aForeignHostOrOriginIsRefused(String headers) throws IOException {
    assertReply(403, "Only the page at", send("GET /", "", headers));
    assertReply(
        403, "Only the page", send("POST /api/games", "{}", headers, JSON, "Content-Length: 2"));
  }

  @Test
  void aRequestOfTheWrongSizeOrKindIsRefusedUnread() throws IOException {
    String call = "POST /api/view";
    assertReply(
        413, "over 136 MB", send("POST /api/open", "", HOST, JSON, "Content-Length: 136000001"));
    assertReply(413, "over 2 MB", send(call, "", HOST, JSON, "Content-Length: 2000001"));
    assertReply(411, "Content-Length", send(call, "", HOST, JSON, "Transfer-Encoding: chunked"));
    assertReply(415, "application/json", send(call, "{}", HOST, "Content-Length: 2"));
    assertReply(405, "Allow: POST", send("GET /api/games", "", HOST));
    assertReply(405, "Allow: GET, HEAD", send("POST /", "", HOST));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {                                                              | not valid JSON
          []                                                             | not a JSON object
          {'tab':'a'}                                                    | address
          {'tab':[],'address':''}                                        | as text
          {'tab':'a','address':'game=morris','action':'save'}            | Unknown action
          {'tab':'a','address':'game=morris','action':'go','node':1}     | a number from 0 to 0
          {'tab':'a','address':'game=morris','action':'play','moves':1}  | as a list
          {'tab':'a','address':'game=morris','action':'seat','player':'first','seat':'engine:true'} | Unknown player
          """)
  void aMalformedCallIsRefusedWithItsCause(String body, String cause) throws IOException {
    assertReply(400, cause, post("view", body.replace('\'', '"')));
  }

  @Test
  void deepNestingIsRefused() throws IOException {
    assertReply(400, "not valid JSON", post("view", "[".repeat(100_000)));
  }

  @Test
  void aPortInUseAndAnUnknownGameGetAMessage() {
    int port = server.home().getPort();
    Run run = Run.of("serve gomoku --size 9 --no-open --port " + port);
    run.assertFails(1, "Cannot listen on port " + port);
    assertEquals("", run.out());
    Run.of("serve gomokuu").assertFails(2, "Did you mean 'gomoku'?");
    Run.of("serve gomoku --size 99").assertFails(2, "from 5 to 20");
    Run.of("serve missing.sgf").assertFails(2, "Cannot read missing.sgf");
  }
}
