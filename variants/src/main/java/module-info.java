import dev.noughts.core.Variant;
import dev.noughts.variants.plugins.NotaktoVariant;
import dev.noughts.variants.plugins.TicTacToeVariant;
import org.jspecify.annotations.NullMarked;

/** Tic-Tac-Toe and Notakto. */
@NullMarked
module dev.noughts.variants {
  requires com.google.common;
  requires transitive dev.noughts.core;

  exports dev.noughts.variants;

  provides Variant with
      TicTacToeVariant,
      NotaktoVariant;
}
