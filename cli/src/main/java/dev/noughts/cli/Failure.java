package dev.noughts.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ends the command with a message for the user and an exit status. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  private Failure(@Nullable String message, int status) {
    super(message);
    this.status = status;
  }

  static Failure badInput(@Nullable String message) {
    return new Failure(message, Main.BAD_INPUT);
  }

  static Failure of(String message) {
    return new Failure(message, Main.FAILED);
  }

  static Failure cannotRead(Object file, IOException cause) {
    return badInput("Cannot read " + file + ": " + reason(cause));
  }

  static Failure inputEnded() {
    return of("The input ended before the game did");
  }

  /**
   * Returns what a game makes of the user's input, or fails with the game's reason to refuse it.
   */
  static <T> T unlessRefused(String context, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw badInput(context + e.getMessage());
    }
  }

  static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "No such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "Permission denied";
    }
    return String.valueOf(
        e instanceof FileSystemException fault ? fault.getReason() : e.getMessage());
  }

  int status() {
    return status;
  }
}
