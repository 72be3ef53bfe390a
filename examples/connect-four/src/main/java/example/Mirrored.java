package example;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A rack and its mirror image are the same game. */
public class Mirrored extends ConnectFour {
  public Mirrored(int width) {
    super(width);
  }

  @Override
  public Rack canonical(Rack rack) {
    List<String> mirror = new ArrayList<>(rack.columns());
    Collections.reverse(mirror);
    boolean mirrorIsLess = mirror.toString().compareTo(rack.columns().toString()) < 0;
    return mirrorIsLess ? new Rack(mirror, rack.toMove()) : rack;
  }
}
