package dev.noughts.cli.plugin;

import static com.google.common.base.Preconditions.checkArgument;

import dev.noughts.cli.io.Failure;
import dev.noughts.core.Rules;
import dev.noughts.core.Variant;
import dev.noughts.core.internal.ClassVariant;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Loads the classes of a one-file game. They come before ours, since the file may be an edited copy
 * of a built-in game.
 */
final class SourceLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  SourceLoader(Map<String, byte[]> classes, ClassLoader classPath) {
    super(Failure.AUTHORS_CODE, classPath);
    this.classes = classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    return bytes == null ? super.loadClass(name, resolve) : own(name, bytes);
  }

  private synchronized Class<?> own(String name, byte[] bytes) {
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
  }

  /** Returns the game of the file's public class, or else of its only class that is a game. */
  Variant variant() {
    List<Class<?>> games = new ArrayList<>();
    classes.forEach((name, bytes) -> games.add(own(name, bytes)));
    games.removeIf(
        type ->
            type.getEnclosingClass() != null
                || Modifier.isAbstract(type.getModifiers())
                || !(Rules.class.isAssignableFrom(type) || Variant.class.isAssignableFrom(type)));
    if (games.size() > 1) {
      games.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
    }
    checkArgument(
        games.size() == 1,
        "It needs one public class that implements Rules, NotatedRules or Variant");
    Class<?> type = games.get(0);
    return Variant.class.isAssignableFrom(type)
        ? (Variant) ClassVariant.create(type)
        : Variant.of(type);
  }
}
