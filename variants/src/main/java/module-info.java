import dev.noughts.core.Variant;
import dev.noughts.variants.plugins.Classics;
import dev.noughts.variants.plugins.ConnectFourVariant;
import dev.noughts.variants.plugins.GomokuVariant;
import dev.noughts.variants.plugins.MorrisVariant;
import dev.noughts.variants.plugins.NotaktoVariant;
import dev.noughts.variants.plugins.QubicVariant;
import dev.noughts.variants.plugins.RenjuVariant;
import dev.noughts.variants.plugins.TicTacToeVariant;
import dev.noughts.variants.plugins.UltimateVariant;
import org.jspecify.annotations.NullMarked;

/** Tic-Tac-Toe, Notakto and their relatives. */
@NullMarked
module dev.noughts.variants {
  requires com.google.common;
  requires java.xml;
  requires transitive dev.noughts.core;

  exports dev.noughts.games;
  exports dev.noughts.variants;
  exports dev.noughts.variants.opening;
  exports dev.noughts.variants.records;

  provides Variant with
      TicTacToeVariant,
      NotaktoVariant,
      GomokuVariant,
      QubicVariant,
      ConnectFourVariant,
      UltimateVariant,
      MorrisVariant,
      RenjuVariant,
      Classics.OfWild,
      Classics.OfOrderAndChaos,
      Classics.OfNumerical,
      Classics.OfSos,
      Classics.OfTreblecross,
      Classics.OfVanishing,
      Classics.OfGobblers;
}
