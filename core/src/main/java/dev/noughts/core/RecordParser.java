package dev.noughts.core;

import com.google.common.base.Ascii;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;

/** Reads the text of a {@link GameRecord}, and reports each error with its line number. */
final class RecordParser {
  private final Header fields;

  RecordParser(String text) {
    try {
      fields = Header.read(FileKind.SAVED_GAME, new LineReader(new StringReader(text)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String seatKeyword(Player player) {
    return Ascii.toLowerCase(player.name());
  }

  static String nameKeyword(Player player) {
    return seatKeyword(player) + "-name";
  }

  GameRecord<?, ?> parse(Iterable<? extends Variant> variants) {

    return fill(fields.game(variants));
  }

  private <B extends Board, M extends Move> GameRecord<B, M> fill(GameRecord<B, M> blank) {
    NotatedRules<B, M> rules = blank.rules();
    GameRecord<B, M> seated = seat(seat(blank, Player.FIRST), Player.SECOND);
    GameRecord<B, M> record =
        seated.withGame(Game.start(rules, fields.required("position").read(rules::parseBoard)));
    for (LineReader.Line line : fields.all("move")) {
      record = line.read(record::play);
    }
    return record;
  }

  private <B extends Board, M extends Move> GameRecord<B, M> seat(
      GameRecord<B, M> record, Player player) {
    GameRecord<B, M> seated =
        fields.required(seatKeyword(player)).read(seat -> record.withSeat(player, seat));
    return fields
        .optional(nameKeyword(player))
        .map(line -> line.read(name -> seated.withName(player, name)))
        .orElse(seated);
  }
}
