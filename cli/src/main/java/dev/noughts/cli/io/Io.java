package dev.noughts.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.core.internal.LineReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jspecify.annotations.Nullable;

/**
 * The command's standard streams and environment.
 *
 * @param interactive whether standard input and output are a terminal
 * @param errIsTerminal whether standard error is a terminal, which is slow to find out
 */
public record Io(
    LineReader in,
    PrintWriter out,
    PrintWriter err,
    Map<String, String> environment,
    boolean interactive,
    BooleanSupplier errIsTerminal) {
  private static final int MAX_MESSAGE = 1000;

  /** Thrown when nobody reads the output any more. */
  public static final class OutputClosed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  public static Io system() {
    return new Io(
        LineReader.of(System.in),
        writerTo(new FileOutputStream(FileDescriptor.out)),
        new PrintWriter(System.err, true, UTF_8),
        System.getenv(),
        isTerminal(System.console()),
        Io::isSystemErrATerminal);
  }

  /** Returns a writer that ends the command if it cannot write, where a plain one would go on. */
  public static PrintWriter writerTo(FileOutputStream stream) {
    OutputStream strict =
        new FilterOutputStream(stream) {
          @Override
          public void write(byte[] bytes, int offset, int length) {
            try {
              out.write(bytes, offset, length);
            } catch (IOException e) {
              // The message cannot tell a broken pipe from a full disk: the system translates it.
              throw isPipe(stream)
                  ? new OutputClosed()
                  : Failure.of("Cannot write the output: " + e.getMessage());
            }
          }
        };
    return new PrintWriter(strict, true, UTF_8);
  }

  private static boolean isPipe(FileOutputStream stream) {
    try {
      var unused = stream.getChannel().position();
      return false;
    } catch (IOException cannotSeek) {
      return true;
    }
  }

  private static boolean isTerminal(@Nullable Console console) {
    try {
      // From JDK 22 a console need not be a terminal, and has a method that tells.
      return console != null
          && (Runtime.version().feature() < 22
              || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Console.isTerminal", e);
    }
  }

  private static boolean isSystemErrATerminal() {
    try {
      return TerminalProvider.load("jni", Io.class.getClassLoader())
          .isSystemStream(SystemStream.Error);
    } catch (IOException | LinkageError e) {
      return false;
    }
  }

  /** Returns a path with a leading {@code ~/} spelt out, for text that no shell has expanded. */
  public static String atHome(String path) {
    return path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
  }

  /** Returns a message without its middle if it is very long, as when it quotes a huge input. */
  public static String abridge(String message) {
    int kept = MAX_MESSAGE / 4;
    return message.length() <= MAX_MESSAGE
        ? message
        : message.substring(0, kept) + " ... " + message.substring(message.length() - kept);
  }

  /** Tells the user, on standard error, what went wrong. */
  public void complain(String message) {
    err.println("noughts: " + abridge(message));
  }

  /** Asks a question, and returns the trimmed answer. */
  public String ask(String question) {
    return offer(question).orElseThrow(Failure::inputEnded);
  }

  /** Asks a question that needs no answer, and returns nothing if the input has ended. */
  public Optional<String> offer(String question) {
    out.print(question);
    out.flush();
    try {
      Optional<String> answer = in.next();
      if (answer.isEmpty()) {
        out.println();
      }
      return answer;
    } catch (IOException e) {
      throw Failure.cannotRead("the input", e);
    }
  }
}
