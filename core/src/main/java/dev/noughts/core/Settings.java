package dev.noughts.core;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A variant with checked values for some of its options. Immutable. */
public final class Settings {
  private final Variant variant;
  private final Map<String, String> values;

  private Settings(Variant variant, Map<String, String> values) {
    this.variant = variant;
    this.values = values;
  }

  /** Returns the settings in which no option of {@code variant} is given. */
  public static Settings of(Variant variant) {
    return new Settings(checkNotNull(variant), Map.of());
  }

  /**
   * Returns these settings with the option called {@code name} set from text.
   *
   * @throws NotationException if the variant has no such option or the option refuses the value
   */
  public Settings with(String name, String value) {
    for (Option<?> option : variant.options()) {
      if (option.name().equalsIgnoreCase(name)) {
        Map<String, String> changed = new TreeMap<>(values);
        changed.put(option.name(), String.valueOf(option.parse(value)));
        return new Settings(variant, changed);
      }
    }
    throw new NotationException(
        variant.name() + " has no option '" + name + "'; its options are " + variant.options());
  }

  /** Returns these settings with no value for the option called {@code name}. */
  public Settings without(String name) {
    Map<String, String> changed = new TreeMap<>(values);
    changed.remove(name);
    return new Settings(variant, changed);
  }

  /** Returns settings of another variant, with the values of those options that it has too. */
  public Settings forVariant(Variant other) {
    Settings copy = of(other);
    for (Option<?> option : other.options()) {
      String value = values.get(option.name());
      copy = value == null ? copy : copy.with(option.name(), value);
    }
    return copy;
  }

  /** Returns the variant that these settings are for. */
  public Variant variant() {
    return variant;
  }

  /** Returns the value given for {@code option}, or nothing if the default applies. */
  public <T> Optional<T> get(Option<T> option) {
    return Optional.ofNullable(values.get(option.name())).map(option::parse);
  }

  /** Settings are equal when they give the same values to variants of the same name. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings settings
        && variant.name().equals(settings.variant.name())
        && values.equals(settings.values);
  }

  @Override
  public int hashCode() {
    return Objects.hash(variant.name(), values);
  }

  @Override
  public String toString() {
    return variant.name() + " " + values;
  }
}
