package dev.noughts.cli.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.noughts.core.Board;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.internal.PanelText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Draws a grid in plain text, with labelled rows and columns. Its boards lie one below the other,
 * unless they make one large board.
 */
public final class GridText<M extends Move> {
  private final Picture<M> picture;
  private final Grid<M> grid;
  private final Function<Grid.Square<M>, String> text;
  private final int margin;
  private final int entryWidth;

  private GridText(Picture<M> picture, Function<Grid.Square<M>, String> text) {
    this.picture = picture;
    this.grid = picture.grid();
    this.text = text;
    margin = picture.rows().width();
    entryWidth =
        grid.panels().stream()
            .flatMap(panel -> panel.squares().stream())
            .mapToInt(square -> text.apply(square).length())
            .reduce(picture.columns().width(), Math::max);
  }

  public static <M extends Move> List<String> draw(
      Picture<M> picture, Function<Grid.Square<M>, String> text) {
    GridText<M> drawing = new GridText<>(picture, text);
    return picture.isFramed()
        ? picture.frame().framed(picture.panelsPerRow().getAsInt(), drawing::squares)
        : drawing.stacked();
  }

  /**
   * Draws a position with as many boards side by side as fit, or as its game does without a grid.
   */
  public static <B extends Board, M extends Move> List<String> sideBySide(
      NotatedRules<B, M> rules, B board, Advice advice) {
    return Picture.of(rules, board)
        .map(picture -> sideBySide(picture.with(advice), Grid.Square::text))
        .orElseGet(() -> rules.render(board).lines().toList());
  }

  static <M extends Move> List<String> sideBySide(
      Picture<M> picture, Function<Grid.Square<M>, String> text) {
    if (picture.panelCount() == 1 || picture.isFramed()) {
      return draw(picture, text);
    }
    GridText<M> drawing = new GridText<>(picture, text);
    int step =
        Math.max(drawing.squares(0).get(0).length(), picture.frame().leastWidth()) + PanelText.GAP;
    return picture
        .frame()
        .framed(Math.max(1, (Words.WIDTH + PanelText.GAP) / step), drawing::squares);
  }

  private List<String> stacked() {
    List<String> lines = new ArrayList<>();
    for (int panel = 0; panel < picture.panelCount(); panel++) {
      if (picture.hasTitles()) {
        lines.add(picture.title(panel));
      }
      lines.addAll(squares(panel));
      if (!picture.caption(panel).isEmpty()) {
        lines.add(picture.caption(panel));
      }
    }
    return lines;
  }

  private List<String> squares(int panel) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                " ".repeat(margin)
                    + IntStream.range(0, grid.columns())
                        .mapToObj(picture.labels()::column)
                        .map(this::entry)
                        .collect(joining())));
    for (String row : PanelText.rows(grid, panel, "", text.andThen(this::entry))) {
      lines.add(Strings.padStart(picture.labels().row(lines.size() - 1), margin, ' ') + row);
    }
    return lines;
  }

  private String entry(String content) {
    return " " + Strings.padStart(content, entryWidth, ' ');
  }
}
