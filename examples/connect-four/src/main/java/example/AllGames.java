package example;

import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import dev.noughts.core.testing.Conformance;
import java.util.ServiceLoader;

/** Checks every variant that the class path or the module path provides. */
public class AllGames {
  public static void main(String[] args) {
    for (Variant variant : ServiceLoader.load(Variant.class)) {
      Conformance.check(variant.rules(Settings.of(variant)), 0, 5);
      System.out.println(variant.name() + " conforms");
    }
  }
}
