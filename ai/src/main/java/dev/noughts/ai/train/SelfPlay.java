package dev.noughts.ai.train;

import dev.noughts.ai.eval.Nnue;
import dev.noughts.ai.eval.Traits;
import dev.noughts.ai.limits.EndlessPlay;
import dev.noughts.ai.play.RatedLine;
import dev.noughts.ai.policy.TrainingTuning;
import dev.noughts.core.Board;
import dev.noughts.core.Move;
import dev.noughts.core.Outcome;
import dev.noughts.core.Player;
import dev.noughts.core.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Seeded games between models, from random openings. */
record SelfPlay<B extends Board, M extends Move>(Traits traits, long nodes) {
  /** A game that may go on for ever is left after this, as the last search has judged it. */
  static final int MAX_PLIES_IF_REPEATING = 400;

  /**
   * A move of a game.
   *
   * @param choice the result of the search; or nothing, if there was only one candidate
   * @param explored whether a random move was played instead of the search's
   */
  private record Turn<B, M extends Move>(
      B board, Optional<RatedLine<M>> choice, boolean explored) {}

  /** A game's moves, and the first player's result from 0 to 1. */
  private record Played<B, M extends Move>(List<Turn<B, M>> turns, double result) {}

  /**
   * Plays one game, and returns its positions. Each is labelled by its own search and by the label
   * of the next, as in TD(λ) (Sutton 1988).
   */
  List<Sample> samples(Nnue<B, M> model, long seed) {
    Rules<B, M> rules = model.rules();
    RandomGenerator random = new SplittableRandom(seed);
    SearchPlayer<B, M> player = new SearchPlayer<>(model, traits, nodes);
    B start = opening(rules, player::candidates, random);
    Played<B, M> game = play(rules, start, player, player, TrainingTuning.EXPLORATION_RATE, random);
    Sampler<B, M> sampler = new Sampler<>(model);
    List<Sample> samples = new ArrayList<>();
    double label = game.result;
    for (int i = game.turns.size() - 1; i >= 0; i--) {
      Turn<B, M> turn = game.turns.get(i);
      if (turn.choice.isPresent()) {
        double later = turn.explored ? 0 : TrainingTuning.LAMBDA;
        label = later * label + (1 - later) * forFirst(turn.board, turn.choice.get().expected());
      }
      sampler.sample(turn.board, forFirst(turn.board, label), turn.choice).ifPresent(samples::add);
    }
    return samples;
  }

  /** Plays one opening from both seats, and returns the challenger's score from 0 to 1. */
  double pair(Nnue<B, M> challenger, Nnue<B, M> holder, long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    SearchPlayer<B, M> one = new SearchPlayer<>(challenger, traits, nodes);
    SearchPlayer<B, M> other = new SearchPlayer<>(holder, traits, nodes);
    B start = opening(challenger.rules(), one::candidates, random);
    double asFirst = play(challenger.rules(), start, one, other, 0, random).result;
    double asSecond = 1 - play(challenger.rules(), start, other, one, 0, random).result;
    return (asFirst + asSecond) / 2;
  }

  /** Returns an unfinished position after a few random moves, most of them candidates. */
  static <B extends Board, M extends Move> B opening(
      Rules<B, M> rules, Function<B, List<M>> candidates, RandomGenerator random) {
    B board = rules.initialBoard();
    int plies = random.nextInt(1, TrainingTuning.MAX_OPENING_PLIES + 1);
    for (int ply = 0; ply < plies; ply++) {
      boolean any = ply == 0 || random.nextInt(4) == 0;
      List<M> moves = any ? rules.legalMoves(board) : candidates.apply(board);
      B next = rules.apply(board, moves.get(random.nextInt(moves.size())));
      board = rules.outcome(next).isEmpty() ? next : board;
    }
    return board;
  }

  private Played<B, M> play(
      Rules<B, M> rules,
      B start,
      SearchPlayer<B, M> first,
      SearchPlayer<B, M> second,
      double explorationRate,
      RandomGenerator random) {
    List<Turn<B, M>> turns = new ArrayList<>();
    Set<B> earlier = new HashSet<>();
    double result = 0.5;
    int maxPlies = traits.repeats() ? MAX_PLIES_IF_REPEATING : EndlessPlay.MAX_PLIES;
    for (B board = start; turns.size() < maxPlies; ) {
      Optional<Outcome> end = rules.outcome(board);
      SearchPlayer<B, M> player = board.toMove() == Player.FIRST ? first : second;
      if (end.isPresent()) {
        return new Played<>(turns, resultOf(end.get()));
      } else if (traits.cursor() && player.winsByTheorem(board)) {
        return new Played<>(turns, forFirst(board, 1));
      } else if (traits.repeats() && !earlier.add(board)) {
        return new Played<>(turns, 0.5);
      }
      List<M> moves = player.candidates(board);
      if (moves.size() == 1) {
        turns.add(new Turn<>(board, Optional.empty(), false));
        board = rules.apply(board, moves.get(0));
      } else {
        RatedLine<M> choice = player.choose(board, moves, earlier);
        // A search meets far worse positions than a good game does, so some moves are left to
        // chance. The side that is ahead explores more, which keeps the game open.
        boolean explores = random.nextDouble() < explorationRate * 2 * choice.expected();
        turns.add(new Turn<>(board, Optional.of(choice), explores));
        result = forFirst(board, choice.expected());
        board =
            rules.apply(board, explores ? moves.get(random.nextInt(moves.size())) : choice.move());
      }
    }
    return new Played<>(turns, explorationRate > 0 ? result : 0.5);
  }

  static double resultOf(Outcome outcome) {
    return outcome == Outcome.DRAW ? 0.5 : outcome == Outcome.winFor(Player.FIRST) ? 1 : 0;
  }

  /** Turns the mover's chance into the first player's, or back. */
  static double forFirst(Board board, double chance) {
    return board.toMove() == Player.FIRST ? chance : 1 - chance;
  }
}
