package dev.noughts.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.MoveList;
import dev.noughts.variants.Cell;
import dev.noughts.variants.TicTacToe;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Counts the 255,168 games of Tic-Tac-Toe, by the plain rules and by the cursor, which also ranks
 * the moves.
 */
@State(Scope.Thread)
public class MoveGenerationBenchmark {
  private final TicTacToe rules = TicTacToe.ofSize(3);
  private final Cursor<TicTacToe.Position, Cell> cursor = rules.newCursor().orElseThrow();
  private final List<MoveList> lists = Stream.generate(MoveList::new).limit(9).toList();

  @Benchmark
  public int rules() {
    return checked(games(rules.initialBoard()));
  }

  @Benchmark
  public int cursor() {
    cursor.moveTo(rules.initialBoard());
    return checked(gamesFromCursor(0));
  }

  private int games(TicTacToe.Position board) {
    int games = 0;
    for (Cell move : rules.legalMoves(board)) {
      games += games(rules.apply(board, move));
    }
    return Math.max(games, 1);
  }

  private int gamesFromCursor(int ply) {
    if (cursor.outcome() != null) {
      return 1;
    }
    MoveList moves = lists.get(ply);
    moves.keepFirst(0);
    cursor.legalMoves(moves);
    int games = 0;
    for (int i = 0; i < moves.size(); i++) {
      cursor.play(moves.get(i));
      games += gamesFromCursor(ply + 1);
      cursor.undo(moves.get(i));
    }
    return games;
  }

  private static int checked(int games) {
    checkState(games == 255_168, "Counted %s games", games);
    return games;
  }
}
