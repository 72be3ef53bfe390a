package dev.noughts.variants.records;

import com.google.common.base.Ascii;
import dev.noughts.core.GameRecord;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.variants.Cell;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Renju;
import dev.noughts.variants.TicTacToe;
import dev.noughts.variants.opening.Swap2;
import dev.noughts.variants.plugins.GomokuVariant;
import dev.noughts.variants.plugins.RenjuVariant;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of five in a row, as the Gomocup protocol and other programs' files name them. */
public enum FiveRule {
  FREESTYLE(0, "Freestyle", ".*free.?style.*"),
  /** Only exactly five win. */
  STANDARD(1, "Standard", ".*standard.*"),
  /** Renju, under any of its opening rules. */
  RENJU(4, "Renju", ".*(renju|\\brif\\b|yamaguchi|soos.rv|taraguchi|tarannikov|sakata|jonsson).*");

  private final int code;
  private final String title;
  private final String spellings;

  FiveRule(int code, String title, String spellings) {
    this.code = code;
    this.title = title;
    this.spellings = code + "|" + spellings;
  }

  /**
   * Returns the rule that has this code or is named in this text, or nothing for a rule that we
   * lack.
   */
  public static Optional<FiveRule> named(String name) {
    return Stream.of(RENJU, STANDARD, FREESTYLE)
        .filter(it -> Ascii.toLowerCase(name.strip()).matches(it.spellings))
        .findFirst();
  }

  /** Returns the rule of a game, or nothing unless that is Gomoku or Renju, with any opening. */
  public static Optional<FiveRule> of(Rules<?, ?> rules) {
    if (rules instanceof Swap2<?, ?> opened) {
      return of(opened.game());
    } else if (rules instanceof Gomoku gomoku) {
      return Optional.of(gomoku.isExact() ? STANDARD : FREESTYLE);
    }
    return Optional.of(RENJU).filter(unused -> rules instanceof Renju);
  }

  /**
   * Returns the settings of the built-in game of this rule.
   *
   * @throws IllegalArgumentException unless the size is from 5 to 20
   */
  public Settings settings(int size) {
    Settings settings =
        Settings.of(this == RENJU ? new RenjuVariant() : new GomokuVariant())
            .with("size", String.valueOf(size));
    return this == STANDARD ? settings.with("exact", "true") : settings;
  }

  /** Returns the value of {@code INFO rule}. */
  public int code() {
    return code;
  }

  @Override
  public String toString() {
    return title;
  }

  /** Returns whether the text says nothing but which rule it is. */
  static boolean isPlainName(String text) {
    return Stream.of(values())
        .anyMatch(it -> it.title.equalsIgnoreCase(text) || text.equals(String.valueOf(it.code)));
  }

  @SuppressWarnings("unchecked") // Gomoku and Renju have these positions and moves.
  static GameRecord<TicTacToe.Position, Cell> typed(GameRecord<?, ?> record) {
    return (GameRecord<TicTacToe.Position, Cell>) record;
  }

  static int sizeOf(GameRecord<TicTacToe.Position, Cell> record) {
    return record.rules().grid(record.game().board()).orElseThrow().rows();
  }
}
