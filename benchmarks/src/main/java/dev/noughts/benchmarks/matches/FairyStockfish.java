package dev.noughts.benchmarks.matches;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.noughts.ai.Strategy;
import dev.noughts.core.Player;
import example.games.Breakthrough;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.StringJoiner;

/** Fairy-Stockfish as an opponent at 8×8 Breakthrough, over the UCI protocol and on one thread. */
final class FairyStockfish
    implements Strategy<Breakthrough.Pawns, Breakthrough.Step>, AutoCloseable {
  private static final Breakthrough RULES = new Breakthrough(8, 8);

  private final Process process;
  private final PrintWriter commands;
  private final BufferedReader replies;
  private final Duration time;

  FairyStockfish(Path program, Duration time) throws IOException {
    this.time = time;
    process = new ProcessBuilder(program.toString()).redirectErrorStream(true).start();
    commands = new PrintWriter(process.outputWriter(UTF_8), true);
    replies = process.inputReader(UTF_8);
    ask("uci", "uciok");
    commands.println("setoption name UCI_Variant value breakthrough");
    commands.println("setoption name Hash value 128");
    ask("isready", "readyok");
  }

  @Override
  public Breakthrough.Step choose(Breakthrough.Pawns board) {
    commands.println("position fen " + fenOf(board));
    String reply = ask("go movetime " + time.toMillis(), "bestmove");
    return RULES.parseMove(board, Splitter.on(' ').splitToList(reply).get(1));
  }

  private static String fenOf(Breakthrough.Pawns board) {
    StringJoiner ranks = new StringJoiner("/");
    for (int rank = 7; rank >= 0; rank--) {
      StringBuilder squares = new StringBuilder();
      for (int file = 0; file < 8; file++) {
        long square = 1L << (8 * rank + file);
        squares.append(
            (board.first() & square) != 0 ? 'P' : (board.second() & square) != 0 ? 'p' : '1');
      }
      ranks.add(squares);
    }
    return ranks + (board.toMove() == Player.FIRST ? " w" : " b") + " - - 0 1";
  }

  private String ask(String command, String replyStart) {
    commands.println(command);
    return replies
        .lines()
        .filter(line -> line.startsWith(replyStart))
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("The engine ended without answering " + command));
  }

  @Override
  public void close() {
    process.destroy();
  }
}
