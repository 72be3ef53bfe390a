package dev.noughts.variants.plugins;

import dev.noughts.core.internal.ClassVariant;
import dev.noughts.games.Gobblers;
import dev.noughts.games.Numerical;
import dev.noughts.games.OrderAndChaos;
import dev.noughts.games.Sos;
import dev.noughts.games.Treblecross;
import dev.noughts.games.Vanishing;
import dev.noughts.games.Wild;

/** Offers the one-file games of the folder {@code games} as services. */
public final class Classics {
  private Classics() {}

  /** Offers {@link Wild}. */
  public static final class OfWild extends ClassVariant {
    public OfWild() {
      super(Wild.class);
    }
  }

  /** Offers {@link OrderAndChaos}. */
  public static final class OfOrderAndChaos extends ClassVariant {
    public OfOrderAndChaos() {
      super(OrderAndChaos.class);
    }
  }

  /** Offers {@link Numerical}. */
  public static final class OfNumerical extends ClassVariant {
    public OfNumerical() {
      super(Numerical.class);
    }
  }

  /** Offers {@link Sos}. */
  public static final class OfSos extends ClassVariant {
    public OfSos() {
      super(Sos.class);
    }
  }

  /** Offers {@link Treblecross}. */
  public static final class OfTreblecross extends ClassVariant {
    public OfTreblecross() {
      super(Treblecross.class);
    }
  }

  /** Offers {@link Vanishing}. */
  public static final class OfVanishing extends ClassVariant {
    public OfVanishing() {
      super(Vanishing.class);
    }
  }

  /** Offers {@link Gobblers}. */
  public static final class OfGobblers extends ClassVariant {
    public OfGobblers() {
      super(Gobblers.class);
    }
  }
}
