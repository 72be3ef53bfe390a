package dev.noughts.core;

import com.google.common.base.Splitter;
import dev.noughts.core.internal.FileKind;
import dev.noughts.core.internal.Header;
import dev.noughts.core.internal.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads the text of a {@link ProofFile} line by line, and reports each error with its line number.
 */
final class ProofParser {
  private static final int MAX_LENGTH = 100_000;
  private static final Option<Boolean> SYMMETRY = Option.flag("symmetry", "");
  private static final Option<Integer> LOOKAHEAD =
      Option.integer("lookahead", "", 0, Proof.MAX_LOOKAHEAD);

  private final LineReader lines;
  private final Header header;

  ProofParser(Reader in) throws IOException {
    lines = new LineReader(in, MAX_LENGTH);
    header = Header.read(FileKind.PROOF, lines);
  }

  ProofFile<?, ?> parse(Iterable<? extends Variant> variants) throws IOException {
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
    for (var line = lines.nextFilled(); line.isPresent(); line = lines.nextFilled()) {
      addLine(line.get(), rules, moves);
    }
    return moves;
  }

  private static <B extends Board, M extends Move> void addLine(
      LineReader.Line line, NotatedRules<B, M> rules, Map<B, M> moves) {
    List<String> parts = Splitter.on('#').trimResults(LineReader.SPACE).splitToList(line.text());
    if (parts.size() != 2) {
      throw line.fault("Expected a position, then #, then a move");
    } else if (moves.size() == Proof.MAX_LINES) {
      throw line.fault("A proof lists at most 5,000,000 positions");
    }
    B board = line.read(unused -> rules.parseBoard(parts.get(0)));
    if (moves.put(board, line.read(unused -> rules.parseMove(board, parts.get(1)))) != null) {
      throw line.fault("This position already has a line");
    }
  }
}
