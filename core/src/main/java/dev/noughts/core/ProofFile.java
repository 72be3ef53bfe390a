package dev.noughts.core;

import static com.google.common.base.Preconditions.checkNotNull;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Gzip;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.SavedText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import java.util.zip.GZIPOutputStream;

/**
 * A {@link Proof} with the name and options of its game, as a file holds it. Immutable. A file
 * whose name ends in {@code .gz} is gzipped. As text:
 *
 * <pre>
 * noughts-proof 1
 * game tictactoe
 * position XO./.../...
 * value win
 * symmetry false
 * lookahead 1
 * strategy
 * XO./.../... # 2,2
 * XO./.X./..O # 2,1
 * </pre>
 *
 * @param <B> the game's positions
 * @param <M> the game's moves
 */
public final class ProofFile<B extends Board, M extends Move> {

  private final Settings settings;
  private final NotatedRules<B, M> rules;
  private final Proof<B, M> proof;

  private ProofFile(Settings settings, NotatedRules<B, M> rules, Proof<B, M> proof) {
    this.settings = checkNotNull(settings);
    this.rules = rules;
    this.proof = proof;
  }

  /**
   * Returns a proof under the {@code settings} by which a reader will find its rules again.
   *
   * @throws IllegalArgumentException if those rules have no notation
   */
  public static <B extends Board, M extends Move> ProofFile<B, M> of(
      Settings settings, Proof<B, M> proof) {
    if (proof.rules() instanceof NotatedRules<B, M> rules) {
      return new ProofFile<>(settings, rules, proof);
    }
    throw new IllegalArgumentException("Writing a proof takes NotatedRules, not " + proof.rules());
  }

  /**
   * Reads, but does not check, the proof of one of {@code variants} from a UTF-8 file or pipe,
   * which may be gzipped whatever its name. Blank lines, spaces at the ends of lines, CRLF and a
   * byte-order mark make no difference, and nor does letter case unless the game's notation says
   * so.
   *
   * @throws NotationException with the line and the cause, if the text is damaged, has a newer
   *     version, over {@link Proof#MAX_LINES} positions or a line of over 100,000 characters; and
   *     without a line, if it is not UTF-8
   */
  public static ProofFile<?, ?> read(Path file, Iterable<? extends Variant> variants)
      throws IOException {
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = Gzip.unzipped(raw)) {
      return new ProofParser(new InputStreamReader(in, UTF_8.newDecoder())).parse(variants);
    } catch (CharacterCodingException e) {
      throw new NotationException(SavedText.NOT_UTF_8);
    }
  }

  /**
   * Writes the proof in one step, or not at all.
   *
   * @throws IOException also if the file holds anything but a proof. It then stays as it is
   */
  public void write(Path file) throws IOException {
    AtomicFile.write(
        file,
        FileKind.PROOF,
        raw -> {
          try (Writer out =
              new BufferedWriter(
                  new OutputStreamWriter(
                      isGzipped(file) ? new GZIPOutputStream(raw) : raw, UTF_8))) {
            out.write(header());
            for (Map.Entry<B, M> line : proof.moves().entrySet()) {
              out.write(
                  rules.formatBoard(line.getKey())
                      + " # "
                      + rules.formatMove(line.getValue())
                      + "\n");
            }
          }
        });
  }

  private String header() {
    StringJoiner text = Header.start(FileKind.PROOF, 1, settings);
    text.add(("position " + rules.formatBoard(proof.position())).strip());
    text.add("value " + Ascii.toLowerCase(proof.value().name()));
    text.add("symmetry " + proof.usesSymmetry()).add("lookahead " + proof.lookahead());
    return text.add("strategy").toString();
  }

  private static boolean isGzipped(Path file) {
    return Ascii.toLowerCase(file.toString()).endsWith(".gz");
  }

  /** Returns the variant and its options. */
  public Settings settings() {
    return settings;
  }

  /** Returns the proof's rules, with their notation. */
  public NotatedRules<B, M> rules() {
    return rules;
  }

  /** Returns the proof. */
  public Proof<B, M> proof() {
    return proof;
  }
}
