package dev.noughts.core;

import com.google.common.base.Ascii;
import java.util.List;

/** Reads the text of a {@link GameRecord}, and reports each error with its line number. */
final class RecordParser {
  private static final List<String> KEYWORDS =
      List.of(
          "noughts",
          "game",
          "option",
          "first",
          "second",
          "position",
          "move",
          "first-name",
          "second-name");

  private final Fields fields = new Fields();

  RecordParser(String text) {
    int number = 0;
    for (String line : text.lines().toList()) {
      fields.add(++number, line);
    }
  }

  static String seatKeyword(Player player) {
    return Ascii.toLowerCase(player.name());
  }

  static String nameKeyword(Player player) {
    return seatKeyword(player) + "-name";
  }

  GameRecord<?, ?> parse(Iterable<? extends Variant> variants) {
    fields.check("a saved game", GameRecord.NEWEST_VERSION, KEYWORDS);
    return fill(fields.game(variants));
  }

  private <B extends Board, M extends Move> GameRecord<B, M> fill(GameRecord<B, M> blank) {
    NotatedRules<B, M> rules = blank.rules();
    GameRecord<B, M> seated = seat(seat(blank, Player.FIRST), Player.SECOND);
    GameRecord<B, M> record =
        seated.withGame(Game.start(rules, fields.required("position").read(rules::parseBoard)));
    for (Fields.Line line : fields.all("move")) {
      record = line.read(record::play);
    }
    return record;
  }

  private <B extends Board, M extends Move> GameRecord<B, M> seat(
      GameRecord<B, M> record, Player player) {
    GameRecord<B, M> seated =
        fields.required(seatKeyword(player)).read(seat -> record.withSeat(player, seat));
    return fields.all(nameKeyword(player)).isEmpty()
        ? seated
        : fields.required(nameKeyword(player)).read(name -> seated.withName(player, name));
  }
}
