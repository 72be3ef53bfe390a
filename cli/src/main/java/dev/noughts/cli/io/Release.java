package dev.noughts.cli.io;

import java.util.ResourceBundle;

/** What the build says of this program. */
public final class Release {
  private Release() {}

  public static String version() {
    return ResourceBundle.getBundle("dev.noughts.cli.build").getString("version");
  }
}
