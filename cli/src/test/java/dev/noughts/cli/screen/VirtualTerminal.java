package dev.noughts.cli.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.noughts.cli.io.Io;
import dev.noughts.cli.session.Computer;
import dev.noughts.cli.session.Saver;
import dev.noughts.cli.session.Session;
import dev.noughts.core.GameRecord;
import dev.noughts.core.internal.LineReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.ScreenTerminal;

/**
 * The full-screen dialogue on a JLine terminal whose keys a test presses and whose screen it reads.
 */
final class VirtualTerminal implements AutoCloseable {
  final LineDisciplineTerminal terminal;

  private final ScreenTerminal screen = new ScreenTerminal(80, 24);
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();
  private final StringWriter out = new StringWriter();
  private final CompletableFuture<Void> game;
  private int shown;

  VirtualTerminal(GameRecord<?, ?> record, Map<String, String> environment) throws IOException {
    terminal = new LineDisciplineTerminal("test", "xterm-256color", written, UTF_8);
    terminal.setSize(Size.of(80, 24));
    Io io =
        new Io(
            new LineReader(Reader.nullReader()),
            new PrintWriter(out),
            new PrintWriter(out),
            environment,
            true,
            () -> false);
    Session<?, ?> session =
        new Session<>(record, new Computer(Duration.ofSeconds(2), 1), new Saver());
    game =
        CompletableFuture.runAsync(
            () -> BoardDialogue.play(session, terminal, io), task -> new Thread(task).start());
    await("Player");
  }

  VirtualTerminal type(String keys) throws IOException {
    terminal.processInputBytes(keys.getBytes(UTF_8));
    return this;
  }

  VirtualTerminal resize(int columns, int rows) {
    screen.setSize(Size.of(columns, rows));
    terminal.setSize(Size.of(columns, rows));
    return this;
  }

  /** Waits until the screen shows each of these texts. */
  VirtualTerminal await(String... texts) {
    for (int tries = 0; !Stream.of(texts).allMatch(text()::contains); tries++) {
      assertTrue(tries < 2000, () -> List.of(texts) + " is not on:\n" + text());
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
    }
    return this;
  }

  String text() {
    String all = written();
    screen.write(all.substring(shown));
    shown = all.length();
    return screen.toString();
  }

  /** Returns every byte sent to the terminal, control sequences included. */
  String written() {
    return written.toString(UTF_8);
  }

  /** Waits for the dialogue to end, and returns what it printed afterwards. */
  String ending() {
    game.orTimeout(20, TimeUnit.SECONDS).join();
    return out.toString();
  }

  @Override
  public void close() throws IOException {
    type("\3").ending();
    terminal.close();
  }
}
