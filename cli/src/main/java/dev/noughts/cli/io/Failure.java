package dev.noughts.cli.io;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import dev.noughts.core.internal.FileKind;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends the command with a message for the user and an exit status. */
public final class Failure extends RuntimeException {
  public static final int BAD_INPUT = 2;
  public static final int FAILED = 1;

  /** The name of the class loader of a one-file game. */
  public static final String AUTHORS_CODE = "game";

  private static final long serialVersionUID = 1;

  private final int status;
  private boolean verbatim;

  private Failure(@Nullable String message, int status) {
    super(message);
    this.status = status;
  }

  public static Failure badInput(@Nullable String message) {
    return new Failure(message, BAD_INPUT);
  }

  /** Returns bad input that is told in another program's words, as they are. */
  public static Failure verbatim(String message) {
    Failure failure = badInput(message);
    failure.verbatim = true;
    return failure;
  }

  public void tell(Io io) {
    if (verbatim) {
      io.err().println(getMessage());
      io.err().flush();
    } else {
      io.complain(String.valueOf(getMessage()));
    }
  }

  public static Failure of(String message) {
    return new Failure(message, FAILED);
  }

  public static Failure cannotRead(Object file, IOException cause) {
    return badInput("Cannot read " + file + ": " + reason(cause));
  }

  public static Failure cannotWrite(Path file, IOException cause) {
    return of("Cannot write " + file + ": " + reason(cause));
  }

  /** Refuses a file that is sure not to be written, before any time goes into its content. */
  public static void unlessWritable(Path file) {
    if (Files.isDirectory(file)) {
      throw badInput("Cannot write " + file + ": It is a folder");
    } else if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
      throw badInput("Cannot write " + file + ": No such folder");
    }
  }

  /** Also refuses a file that holds something of another kind. */
  public static void unlessWritable(Path file, FileKind kind) {
    unlessWritable(file);
    try {
      kind.checkMayReplace(file);
    } catch (IOException e) {
      throw badInput("Cannot write " + file + ": " + reason(e));
    }
  }

  public static Failure inputEnded() {
    return of("The input ended before the game did");
  }

  /** Runs a parser on the user's input, and turns its refusal into a failure with status 2. */
  public static <T> T unlessRefused(String context, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw badInput(context + e.getMessage());
    }
  }

  /** Names an unexpected fault. It is most likely a plug-in's, and its author needs the place. */
  public static String describe(Throwable fault) {
    return fault
        + authorsLine(fault)
            .or(
                () ->
                    firstFrame(
                        fault,
                        at -> !at.getClassName().matches("(java|jdk|sun|com\\.google)\\..*")))
            .map(at -> " at " + at)
            .orElse("");
  }

  /** Returns where in a one-file game a fault arose, if it did. */
  public static Optional<String> authorsLine(Throwable fault) {
    return firstFrame(fault, at -> AUTHORS_CODE.equals(at.getClassLoaderName()));
  }

  private static Optional<String> firstFrame(Throwable fault, Predicate<StackTraceElement> wanted) {
    return Lists.reverse(Throwables.getCausalChain(fault)).stream()
        .flatMap(it -> Stream.of(it.getStackTrace()))
        .filter(wanted)
        .findFirst()
        .map(
            at ->
                "%s.%s(%s:%s)"
                    .formatted(
                        at.getClassName(),
                        at.getMethodName(),
                        at.getFileName(),
                        at.getLineNumber()));
  }

  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "No such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "Permission denied";
    } else if (e instanceof CharacterCodingException) {
      return "It is not UTF-8; save it so, in PowerShell with -Encoding utf8";
    }
    return String.valueOf(
        e instanceof FileSystemException fault ? fault.getReason() : e.getMessage());
  }

  public int status() {
    return status;
  }
}
