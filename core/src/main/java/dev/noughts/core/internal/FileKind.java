package dev.noughts.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** The kinds of file that Noughts writes. A file is replaced only by one of its own kind. */
public enum FileKind {
  SAVED_GAME(
      "saved game",
      3,
      "noughts",
      "",
      "first second position move first-name second-name variation end result property current"),
  PROOF("proof", 1, "noughts-proof", "strategy", "position value symmetry lookahead"),
  BOOK("book", 2, "noughts-book", "entries", "rules"),
  MODEL("model", 2, "noughts-model", "weights", ""),
  /** An SVG file, which has no {@link Header}. */
  PICTURE("picture", 0, "", "", ""),
  /** The HTML page of a study, which has none either. */
  STUDY("study", 0, "", "", "");

  /** Enough for the comments that a person may put before the first keyword. */
  private static final int START_BYTES = 1 << 16;

  private static final Pattern SVG_START =
      Pattern.compile("(?s)(\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^>]*+>){0,20}+<svg[\\s>/]");

  final int newestVersion;
  final String keyword;

  /** The word that ends the header, or nothing if the header is the whole file. */
  final String end;

  final ImmutableList<String> keywords;
  private final String noun;

  FileKind(String noun, int newestVersion, String keyword, String end, String others) {
    this.noun = noun;
    this.newestVersion = newestVersion;
    this.keyword = keyword;
    this.end = end;
    keywords =
        ImmutableList.copyOf(
            Splitter.on(' ')
                .omitEmptyStrings()
                .split(String.join(" ", keyword, "game option", others, end)));
  }

  /** Tells a file's kind from its first words. A pipe has none, since it can be read only once. */
  public static Optional<FileKind> of(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    String start = LineReader.trim(startOf(file));
    String first =
        start
            .lines()
            .map(LineReader::trim)
            .filter(it -> !it.matches("(#.*)?"))
            .findFirst()
            .orElse("");
    return Stream.of(values())
        .filter(
            kind ->
                switch (kind) {
                  case PICTURE -> SVG_START.matcher(start).lookingAt();
                  case STUDY ->
                      start.startsWith("<!doctype html>")
                          && start.contains("<meta name=\"generator\" content=\"Noughts study\">");
                  default -> first.matches("(?i)" + kind.keyword + "\\s+[0-9]+\\s*(#.*)?");
                })
        .findFirst();
  }

  private static String startOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        InputStream plain = Gzip.unzipped(in)) {
      return new String(plain.readNBytes(START_BYTES), UTF_8);
    } catch (ZipException | EOFException damaged) {
      return "";
    }
  }

  /** Throws unless the file is missing, empty or of this kind. */
  public void checkMayReplace(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > 0) {
      Optional<FileKind> found = of(file);
      if (!found.equals(Optional.of(this))) {
        String content = found.map(kind -> "a " + kind).orElse("something else");
        throw new FileAlreadyExistsException(
            file.toString(),
            null,
            "It holds %s, which a %s does not replace".formatted(content, this));
      }
    }
  }

  @Override
  public String toString() {
    return noun;
  }
}
