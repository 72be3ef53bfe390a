package dev.noughts.cli.screen;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.noughts.cli.report.Picture;
import dev.noughts.cli.report.Spot;
import dev.noughts.core.Grid;
import dev.noughts.core.Move;
import dev.noughts.core.Player;
import dev.noughts.core.internal.PanelText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Draws the boards of the full-screen dialogue. Every marking has a shape as well as a colour:
 * {@code [ ]} the cursor, {@code (X)} the last move, {@code =X=} a completed line, {@code <X>} a
 * piece that has been picked up, {@code : :} where it may go, and braces a value among lettered
 * pieces.
 *
 * @param values the labels to lay over squares
 */
record GridPainter<M extends Move>(
    Picture<M> picture,
    GridLayout layout,
    Spot cursor,
    boolean showCursor,
    Selection<M> selection,
    Optional<Spot> lastMove,
    Map<Spot, String> values,
    boolean colour) {
  List<AttributedString> paint() {
    List<AttributedString> lines = new ArrayList<>();
    int end = layout.endPanel(cursor);
    for (int first = layout.firstPanel(cursor); first < end; first += layout.perRow()) {
      List<List<AttributedString>> panels =
          IntStream.range(first, Math.min(first + layout.perRow(), end))
              .mapToObj(this::panel)
              .toList();
      for (int y = 0; y < layout.panelHeight(); y++) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int i = 0; i < panels.size(); i++) {
          if (i > 0) {
            int edge = i * (layout.panelWidth() + layout.gap()) - layout.gap();
            line.append(" ".repeat(edge - line.length()));
            line.append(picture.isFramed() ? PanelText.joint(y) : " ".repeat(layout.gap()));
          }
          line.append(panels.get(i).get(y));
        }
        lines.add(line.toAttributedString());
      }
    }
    return lines;
  }

  private List<AttributedString> panel(int panel) {
    List<AttributedString> lines = new ArrayList<>();
    if (picture.isFramed()) {
      lines.add(new AttributedString(picture.frame().title(panel, layout.panelWidth())));
    } else if (picture.hasTitles()) {
      lines.add(new AttributedString(picture.title(panel)));
    }
    lines.add(
        rule(
            layout.boxed() ? " " : "",
            column -> centred(picture.labels().column(column), layout.textWidth() + 2)));
    for (int row = 0; row < picture.grid().rows(); row++) {
      if (layout.boxed()) {
        lines.add(border());
      }
      lines.add(row(panel, row));
    }
    if (layout.boxed()) {
      lines.add(border());
    }
    if (!picture.captions().isEmpty()) {
      lines.add(caption(panel));
    }
    return lines;
  }

  private AttributedString caption(int panel) {
    AttributedStyle style =
        picture.isFramed() && picture.hasMoveIn(panel)
            ? AttributedStyle.BOLD.foreground(AttributedStyle.YELLOW)
            : AttributedStyle.BOLD;
    return new AttributedString(
        centred(picture.caption(panel), layout.panelWidth()),
        colour ? style : AttributedStyle.DEFAULT);
  }

  private AttributedString border() {
    return rule("+", column -> "-".repeat(layout.textWidth() + 2));
  }

  private AttributedString rule(String joint, IntFunction<String> part) {
    String start = " ".repeat(layout.margin()) + joint;
    return new AttributedString(
        IntStream.range(0, picture.grid().columns())
            .mapToObj(part)
            .collect(joining(joint, start, joint)),
        faint());
  }

  private AttributedString row(int panel, int row) {
    String bar = layout.boxed() ? "|" : "";
    AttributedStringBuilder line = new AttributedStringBuilder();
    line.append(
        Strings.padStart(picture.labels().row(row) + " ", layout.margin(), ' ') + bar, faint());
    for (int column = 0; column < picture.grid().columns(); column++) {
      line.append(square(new Spot(panel, row, column))).append(bar, faint());
    }
    return line.toAttributedString();
  }

  private AttributedString square(Spot spot) {
    Grid.Square<M> square = spot.in(picture.grid());
    boolean blank = layout.boxed() && square.mark() == Grid.Square.EMPTY;
    Optional<String> value = Optional.ofNullable(values.get(spot));
    String text = value.orElse(blank ? " " : square.text());
    String markers = lastMove.equals(Optional.of(spot)) ? "()" : "  ";
    markers = value.isPresent() && picture.hasLetters() ? "{}" : markers;
    AttributedStyle style =
        value.isPresent()
            ? valueStyle(text)
            : square.piece().map(GridPainter::pieceStyle).orElseGet(() -> markStyle(square.mark()));
    boolean underCursor = showCursor && spot.equals(cursor);
    if (text.length() > layout.textWidth()) {
      // A narrow guess borrows a marker's place. The cursor needs that, so the rank gives way.
      boolean guess = text.startsWith("?") && !underCursor;
      markers = guess ? "? " : markers;
      text = guess ? text.substring(1) : text.substring(0, 1);
    }
    Optional<Character> winner = picture.winnerOf(spot.panel());
    if (winner.isPresent()) {
      // The whole of a won board is filled with its winner's mark.
      text = String.valueOf(winner.get());
      markers = markers.isBlank() ? text + text : markers;
      style = markStyle(winner.get()).inverse();
    } else if (square.highlighted()) {
      markers = "==";
      // A large board has lines of both sides, so each keeps its side's colour.
      style = picture.isFramed() ? style : AttributedStyle.BOLD.foreground(AttributedStyle.RED);
    } else if (picture.grid().panels().get(spot.panel()).dead()) {
      style = faint();
    }

    if (selection.has(spot)) {
      markers = "<>";
      style = style.inverse();
    } else if (selection.isUnderWay() && !selection.movesThrough(spot).isEmpty()) {
      markers = "::";
    }
    if (underCursor) {
      markers = selection.has(spot) ? markers : "[]";
      style = AttributedStyle.DEFAULT.inverse();
    }
    return new AttributedString(
        markers.charAt(0) + centred(text, layout.textWidth()) + markers.charAt(1),
        colour ? style : AttributedStyle.DEFAULT);
  }

  private AttributedStyle markStyle(char mark) {
    if (mark == Grid.Square.FORBIDDEN) {
      return AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
    }
    return mark == Grid.Square.EMPTY
        ? faint()
        : AttributedStyle.BOLD.foreground(
            mark == 'X' ? AttributedStyle.CYAN : AttributedStyle.MAGENTA);
  }

  private static AttributedStyle pieceStyle(Grid.Piece piece) {
    return piece
        .owner()
        .map(
            it ->
                AttributedStyle.BOLD.foreground(
                    it == Player.FIRST ? AttributedStyle.CYAN : AttributedStyle.MAGENTA))
        .orElse(AttributedStyle.BOLD);
  }

  private static AttributedStyle valueStyle(String label) {
    return switch (label.charAt(0)) {
      case 'W' -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
      case 'L' -> AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
      case '?' -> AttributedStyle.BOLD.foreground(AttributedStyle.YELLOW);
      default -> AttributedStyle.DEFAULT;
    };
  }

  private AttributedStyle faint() {
    return colour ? AttributedStyle.DEFAULT.faint() : AttributedStyle.DEFAULT;
  }

  private static String centred(String text, int width) {
    return PanelText.centred(text, width, ' ');
  }
}
