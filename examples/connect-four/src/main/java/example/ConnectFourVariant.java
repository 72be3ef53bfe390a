package example;

import dev.noughts.core.Option;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;

public class ConnectFourVariant implements Variant {
  private static final Option<Integer> WIDTH =
      Option.integer("width", "Columns, 4 to 9 (default: 5).", 4, 9);

  @Override
  public String name() {
    return "connect4";
  }

  @Override
  public String description() {
    return "Drop discs into columns; four in a line win.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(WIDTH);
  }

  @Override
  public Notated rules(Settings settings) {
    return new Notated(settings.get(WIDTH).orElse(5));
  }
}
