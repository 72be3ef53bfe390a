package dev.noughts.cli.session;

import dev.noughts.ai.Analysis;
import dev.noughts.ai.Progress;
import dev.noughts.cli.report.Hint;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.MoveNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * What a session has to show at one moment.
 *
 * @param awaitsMove whether a person may move now
 * @param progress of the search for a hint
 * @param showsValues whether the analysis belongs on the board, or only goes with the hint
 * @param analysis present once a hint or the values were asked for, and something was found
 * @param remarks the review of the main line, as far as it has come
 * @param judgement what the coach said of the last attempt
 * @param saveFault why the game as it stands is not in its autosave file
 */
public record View<B extends Board, M extends Move>(
    MoveNode<B, M> node,
    Activity activity,
    boolean awaitsMove,
    Optional<Progress> progress,
    boolean showsValues,
    Optional<Analysis<M>> analysis,
    Optional<Hint<M>> hint,
    List<Remark<M>> remarks,
    Optional<Coach.Judgement<B, M>> judgement,
    Optional<IOException> saveFault) {
  public Game<B, M> game() {
    return node.game();
  }

  public boolean isOver() {
    return game().outcome().isPresent();
  }
}
