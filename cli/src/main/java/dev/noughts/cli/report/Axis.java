package dev.noughts.cli.report;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.noughts.core.Grid;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The labels of a grid's panels, rows or columns.
 *
 * @param noun what one of them is called, such as "Row" or "Layer"
 */
public record Axis(String noun, List<String> labels) {
  private static final String COLUMN = "Column";

  static Axis rows(Grid<?> grid, Grid.Labels labels) {
    return new Axis("Row", list(grid.rows(), labels::row));
  }

  static Axis columns(Grid<?> grid, Grid.Labels labels) {
    return new Axis(COLUMN, list(grid.columns(), labels::column));
  }

  static Axis panels(Grid<?> grid, Grid.Labels labels) {
    List<String> titles = list(grid.panels().size(), labels::panel);
    String word = titles.get(0).split(" ", 2)[0];
    boolean shared = titles.stream().allMatch(title -> title.startsWith(word + " "));
    return new Axis(shared ? word : "Board", titles);
  }

  private static List<String> list(int count, IntFunction<String> label) {
    return IntStream.range(0, count).mapToObj(label).toList();
  }

  /** Returns the length of the longest label. */
  public int width() {
    return labels.stream().mapToInt(String::length).max().orElseThrow();
  }

  /** Returns a label without the noun: "2" for "Layer 2". */
  public String shortLabel(int index) {
    String label = labels.get(index);
    return label.startsWith(noun + " ") ? label.substring(noun.length() + 1) : label;
  }

  /**
   * Returns the index that a person means by a label, whole or short, in any letter case. A
   * numbered column may also be given as a letter, with a for 1.
   */
  public Optional<Integer> find(String typed) {
    boolean letter = noun.equals(COLUMN) && typed.matches("[a-zA-Z]");
    Integer number =
        letter
            ? Integer.valueOf(Ascii.toLowerCase(typed.charAt(0)) - 'a' + 1)
            : Ints.tryParse(typed);
    return indexWhere(
            i -> labels.get(i).equalsIgnoreCase(typed) || shortLabel(i).equalsIgnoreCase(typed))
        .or(() -> indexWhere(i -> number != null && number.equals(Ints.tryParse(shortLabel(i)))));
  }

  private Optional<Integer> indexWhere(IntPredicate matches) {
    return IntStream.range(0, labels.size()).filter(matches).boxed().findFirst();
  }
}
