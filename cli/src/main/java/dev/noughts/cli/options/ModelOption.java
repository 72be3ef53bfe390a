package dev.noughts.cli.options;

import dev.noughts.ai.Model;
import dev.noughts.cli.io.Failure;
import dev.noughts.cli.plugin.Catalog;
import dev.noughts.cli.session.BooksAndModel;
import dev.noughts.core.GameRecord;
import dev.noughts.variants.opening.Swap2;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The model that a command's solver uses. */
public final class ModelOption {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Judge unproved positions by this model, from 'noughts train'.")
  private @Nullable Path file;

  /** Adds the model, which may be of any game. */
  public BooksAndModel addTo(BooksAndModel booksAndModel, Catalog catalog) {
    if (file == null) {
      return booksAndModel;
    }
    try {
      return addTo(booksAndModel, GameRecord.start(Model.settingsOf(file, catalog.all())));
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    }
  }

  /** Adds the model, and refuses one of another game. */
  public BooksAndModel addTo(BooksAndModel booksAndModel, GameRecord<?, ?> game) {
    return file == null ? booksAndModel : booksAndModel.with(read(file, game), game);
  }

  /** Returns the model, if one is given, and refuses one of another game. */
  public Optional<Model> read(GameRecord<?, ?> game) {
    return Optional.ofNullable(file).map(it -> read(it, game));
  }

  public static Model read(Path file, GameRecord<?, ?> game) {
    try {
      return Model.read(file, Swap2.withoutOpening(game));
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(file + ": " + e.getMessage());
    }
  }
}
