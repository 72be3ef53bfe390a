package dev.noughts.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text of a {@link ProofFile} line by line, and reports each error with its line number.
 */
final class ProofParser {
  private static final int MAX_LENGTH = 100_000;
  private static final int MAX_HEADER_LINES = 1_000;
  private static final List<String> KEYWORDS =
      List.of(
          "noughts-proof",
          "game",
          "option",
          "position",
          "value",
          "symmetry",
          "lookahead",
          "strategy");
  private static final Option<Boolean> SYMMETRY = Option.flag("symmetry", "");
  private static final Option<Integer> LOOKAHEAD =
      Option.integer("lookahead", "", 0, Proof.MAX_LOOKAHEAD);

  private final Reader in;
  private final Fields header = new Fields();
  private int number;

  ProofParser(Reader in) {
    this.in = new LineNumberReader(in); // It turns CR and CRLF into LF.
  }

  ProofFile<?, ?> parse(Iterable<? extends Variant> variants) throws IOException {
    for (String line = nextLine(); line != null; line = nextLine()) {
      header.add(number, line);
      if (header.size() == MAX_HEADER_LINES || !header.all("strategy").isEmpty()) {
        break;
      }
    }
    header.check("a proof", ProofFile.VERSION, KEYWORDS);
    header.required("strategy");
    GameRecord<?, ?> game = header.game(variants);
    return ProofFile.of(game.settings(), proof(game.rules()));
  }

  private <B extends Board, M extends Move> Proof<B, M> proof(NotatedRules<B, M> rules)
      throws IOException {
    B position = header.required("position").read(rules::parseBoard);
    Value value = header.required("value").read(ProofParser::value);
    boolean symmetric = header.required("symmetry").read(SYMMETRY::parse);
    int lookahead = header.required("lookahead").read(LOOKAHEAD::parse);
    Proof<B, M> proof = Proof.of(rules, position, value, moves(rules)).withLookahead(lookahead);
    return symmetric ? proof.withSymmetry() : proof;
  }

  private static Value value(String text) {
    return Stream.of(Value.WIN, Value.DRAW, Value.LOSS)
        .filter(value -> value.name().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(
            () -> new NotationException("value must be win, draw or loss, not '" + text + "'"));
  }

  private <B extends Board, M extends Move> Map<B, M> moves(NotatedRules<B, M> rules)
      throws IOException {
    Map<B, M> moves = new LinkedHashMap<>();
    for (String line = nextLine(); line != null; line = nextLine()) {
      List<String> parts = Splitter.on('#').trimResults(Fields.SPACE).splitToList(line);
      if (parts.size() != 2) {
        throw Fields.fault(number, "Expected a position, then #, then a move");
      } else if (moves.size() == Proof.MAX_LINES) {
        throw Fields.fault(number, "A proof lists at most 5,000,000 positions");
      }
      try {
        B board = rules.parseBoard(parts.get(0));
        checkArgument(
            moves.put(board, rules.parseMove(board, parts.get(1))) == null,
            "This position already has a line");
      } catch (IllegalArgumentException e) {
        throw Fields.fault(number, e.getMessage());
      }
    }
    return moves;
  }

  /** Returns the next line that is not blank, or null. Unlike {@code readLine} it has a limit. */
  private @Nullable String nextLine() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int character = 0; character >= 0; line.setLength(0)) {
      number++;
      for (character = in.read(); character >= 0 && character != '\n'; character = in.read()) {
        if (line.append((char) character).length() > MAX_LENGTH) {
          throw Fields.fault(number, "The line is longer than 100,000 characters");
        }
      }
      if (!Fields.SPACE.matchesAllOf(line)) {
        return line.toString();
      }
    }
    return null;
  }
}
