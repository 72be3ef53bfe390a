package dev.noughts.cli.plugin;

import static java.util.Objects.requireNonNull;

import dev.noughts.ai.Strategy;
import dev.noughts.ai.StrategyProvider;
import dev.noughts.cli.io.Failure;
import dev.noughts.core.Board;
import dev.noughts.core.Game;
import dev.noughts.core.Move;
import dev.noughts.core.NotatedRules;
import java.time.Duration;
import java.util.Set;
import java.util.function.Supplier;

/** Wraps a plug-in's player. Its name is read once, and each of its moves is checked. */
record CheckedPlayer(StrategyProvider provider, String name) implements StrategyProvider {
  /** Saved games name these. Any other built-in player gives way to a plug-in of its name. */
  private static final Set<String> RESERVED_NAMES =
      Set.of("human", "random", "easy", "medium", "hard", "best", "engine");

  boolean replacesABuiltIn() {
    return name.equals("mcts");
  }

  /** Reads the name of {@code provider}, and throws a {@link Failure} if it is not allowed. */
  static CheckedPlayer of(StrategyProvider provider) {
    String name = CheckedVariant.checkName(provider.name());
    if (RESERVED_NAMES.contains(name)) {
      throw Failure.of("the name '" + name + "' is taken");
    }
    return new CheckedPlayer(provider, name);
  }

  @Override
  public <B extends Board, M extends Move> Strategy<B, M> strategy(
      NotatedRules<B, M> rules, Duration time, long seed) {
    ClassLoader loader = provider.getClass().getClassLoader();
    Strategy<B, M> strategy =
        Failure.unlessRefused(
            "The player '" + name + "' cannot play this game: ",
            () -> PluginLoader.inContext(loader, () -> provider.strategy(rules, time, seed)));
    requireNonNull(strategy, "The player '" + name + "' has no strategy");
    return new Strategy<>() {
      @Override
      public M choose(B board) {
        return checked(board, () -> strategy.choose(board));
      }

      @Override
      public M chooseInGame(Game<B, M> game) {
        return checked(game.board(), () -> strategy.chooseInGame(game));
      }

      private M checked(B board, Supplier<M> choice) {
        M move = PluginLoader.inContext(loader, choice);
        if (rules.legalMoves(board).stream().noneMatch(legal -> legal.equals(move))) {
          throw Failure.of(
              "The player '%s' chose %s, which is not a legal move in %s"
                  .formatted(name, move, rules.formatBoard(board)));
        }
        return move;
      }
    };
  }
}
