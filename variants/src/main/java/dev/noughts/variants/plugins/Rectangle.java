package dev.noughts.variants.plugins;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.variants.lines.Box;
import dev.noughts.variants.lines.PositionText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The size of a board, as the options of more than one game give it. */
record Rectangle(int rows, int columns) {
  static final Option<Integer> ROWS = side("rows", "Rows (default: the size).");
  static final Option<Integer> COLUMNS = side("cols", "Columns (default: the size).");
  static final Option<Integer> LINE = side("line", "Marks in a line (default: the shorter side).");

  static Option<Integer> side(String name, String description) {
    return Option.integer(name, description, 1, Box.MAX_SIDE);
  }

  /**
   * Reads either {@code size} or the rows and columns; a side that is not given is {@code usual}.
   */
  static Rectangle of(Settings settings, Option<Integer> size, int usual) {
    checkArgument(
        settings.get(size).isEmpty()
            || (settings.get(ROWS).isEmpty() && settings.get(COLUMNS).isEmpty()),
        "Give either size, or rows and cols, not both");
    int side = settings.get(size).orElse(usual);
    return new Rectangle(settings.get(ROWS).orElse(side), settings.get(COLUMNS).orElse(side));
  }

  /**
   * Returns the size that most rows of a position's first board show, if it has several. A typo in
   * another row is then reported as such, and not as a wrong size.
   */
  static Optional<Rectangle> shownBy(String position) {
    List<String> rows = PositionText.of(position, true).get(0);
    Multiset<Integer> lengths =
        rows.stream()
            .filter(row -> row.matches("[XOxo.*]+"))
            .map(String::length)
            .collect(ImmutableMultiset.toImmutableMultiset());
    return lengths.elementSet().stream()
        .filter(length -> length > 1 || position.contains("/")) // "X,.,O" lists cells, not rows.
        .filter(length -> rows.size() > 1 && 2 * lengths.count(length) > rows.size())
        .findFirst()
        .map(length -> new Rectangle(rows.size(), length));
  }

  /** Gives the size that a position shows to settings that have none. */
  static Settings fit(String position, Settings given, Option<Integer> size) {
    boolean sized = Stream.of(size, ROWS, COLUMNS).anyMatch(side -> given.get(side).isPresent());
    return sized ? given : shownBy(position).map(it -> it.into(given)).orElse(given);
  }

  static Settings fitSquare(String position, Settings given, Option<Integer> size) {
    return shownBy(position)
        .filter(it -> it.rows == it.columns && given.get(size).isEmpty())
        .map(it -> it.into(given))
        .orElse(given);
  }

  Settings into(Settings settings, int line) {
    return line == Math.min(rows, columns)
        ? into(settings)
        : into(settings).with("line", "" + line);
  }

  private Settings into(Settings settings) {
    return rows == columns ? settings.with("size", "" + rows) : intoSides(settings);
  }

  Settings intoSides(Settings settings) {
    return settings.with("rows", "" + rows).with("cols", "" + columns);
  }

  int line(Settings settings) {
    return settings.get(LINE).orElse(Math.min(rows, columns));
  }
}
