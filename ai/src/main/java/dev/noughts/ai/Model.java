package dev.noughts.ai;

import dev.noughts.ai.model.ModelFile;
import dev.noughts.ai.model.Trained;
import dev.noughts.ai.model.TrainedNnue;
import dev.noughts.core.GameRecord;
import dev.noughts.core.NotationException;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.AtomicFile;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import dev.noughts.core.internal.Subject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What has been learnt of one game. A {@link Trainer} makes it, and a {@linkplain
 * Solver.Builder#model solver uses it}. Immutable.
 */
public final class Model {
  /** The kinds of network. */
  public enum Kind {
    /** A convolutional network on the game's grid, with a policy, for Monte-Carlo search. */
    CONV,
    /**
     * A small, efficiently updatable network on the game's features or its grid, mostly for
     * alpha-beta.
     */
    NNUE
  }

  private final Trained trained;

  Model(Trained trained) {
    this.trained = trained;
  }

  /**
   * Reads a model. CRLF, blank lines and a byte-order mark make no difference.
   *
   * @param game gives the variant, its options and the rules; its moves do not matter
   * @throws NotationException with the cause, if the file is damaged, is over 50 MB, has a newer
   *     version, or is for another game
   * @throws IllegalArgumentException if the game has other features than the model
   */
  public static Model read(Path file, GameRecord<?, ?> game) throws IOException {
    LineReader lines = linesOf(file);
    Header header = Header.read(FileKind.MODEL, lines);
    header.expect(Subject.of(game));
    Trained trained = ModelFile.parse(header, lines);
    trained.checkSuits(game.rules());
    return new Model(trained);
  }

  /**
   * Returns which of {@code variants} a model's file is for, and with which options.
   *
   * @throws NotationException if it is for none of them, or is no model
   */
  public static Settings settingsOf(Path file, Iterable<? extends Variant> variants)
      throws IOException {
    return Header.read(FileKind.MODEL, linesOf(file)).game(variants).settings();
  }

  private static LineReader linesOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return ModelFile.lines(in);
    }
  }

  /**
   * Creates or replaces a file in one step, so that a failure leaves the old one whole.
   *
   * @param game the game that this model was trained on; its moves do not matter
   * @throws IllegalArgumentException if that game has other features than this model
   * @throws IOException also if the file holds anything but a model. It then stays as it is
   */
  public void write(Path file, GameRecord<?, ?> game) throws IOException {
    trained.checkSuits(game.rules());
    byte[] content = ModelFile.format(game.settings(), trained);
    AtomicFile.write(file, FileKind.MODEL, out -> out.write(content));
  }

  /** Returns how many positions of self-play this model has learnt from, in all its training. */
  public long positionsLearnt() {
    return trained.experience();
  }

  /** Returns which kind of network this is. */
  public Kind kind() {
    return trained instanceof TrainedNnue ? Kind.NNUE : Kind.CONV;
  }

  Trained trained() {
    return trained;
  }

  @Override
  public String toString() {
    return "%s model, from %s positions".formatted(kind(), positionsLearnt());
  }
}
