package dev.noughts.core.testing;

import static dev.noughts.core.testing.KitAssertions.assertCaught;

import dev.noughts.core.search.Cursor;
import dev.noughts.core.search.FeatureCursor;
import dev.noughts.core.search.Features;
import dev.noughts.core.testing.Countdown.Count;
import dev.noughts.core.testing.Countdown.Step;
import dev.noughts.core.testing.Countdown.Walker;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FeatureChecksTest {
  /** The side to move has feature 1. */
  private static class Listing extends Walker implements FeatureCursor<Count, Step> {
    @Override
    public void features(Features.Sink into) {
      into.add(toMove(), 1);
    }

    @Override
    public boolean changedFeatures(Features.Sink into) {
      into.remove(toMove().opponent(), 1);
      into.add(toMove(), 1);
      return true;
    }
  }

  private record TheMove(int count, int feature) implements Features<Count> {
    @Override
    public void list(Count board, Sink into) {
      into.add(board.toMove(), feature);
    }
  }

  private static Countdown game(TheMove features, boolean forgetful) {
    return new Countdown() {
      @Override
      public Optional<Features<Count>> learningFeatures() {
        return Optional.of(features);
      }

      @Override
      public Optional<Cursor<Count, Step>> newCursor() {
        return Optional.of(
            new Listing() {
              @Override
              public boolean changedFeatures(Features.Sink into) {
                return forgetful || super.changedFeatures(into);
              }
            });
      }
    };
  }

  @Test
  void soundFeaturesPassAndEachFaultIsNamed() {
    Conformance.check(game(new TheMove(2, 1), false));
    assertCaught("Feature 1 is not one of the 1", game(new TheMove(1, 1), false));
    assertCaught("The cursor's features differ", game(new TheMove(2, 0), false));
    assertCaught("changedFeatures does not list", game(new TheMove(2, 1), true));
  }
}
