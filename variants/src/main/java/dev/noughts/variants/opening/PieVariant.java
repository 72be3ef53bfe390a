package dev.noughts.variants.opening;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.noughts.core.Lesson;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A variant with the further option {@code --opening pie}. */
record PieVariant(Variant plain) implements Variant {
  static final Option<String> OPTION =
      Option.choice(
          "opening", "With pie, Player 2 may answer the first turn with swap.", List.of("pie"));

  @Override
  public String name() {
    return plain.name();
  }

  @Override
  public String description() {
    return plain.description();
  }

  @Override
  public Summary summary(Settings settings) {
    Summary summary = plain.summary(settings.forVariant(plain));
    return settings.get(OPTION).isPresent()
        ? new Summary(
            summary.title(), summary.rules() + " Player 2 may swap sides after the first turn.")
        : summary;
  }

  @Override
  public List<Option<?>> options() {
    return ImmutableList.<Option<?>>builder().addAll(plain.options()).add(OPTION).build();
  }

  @Override
  public Map<String, Settings> presets() {
    return ImmutableMap.copyOf(Maps.transformValues(plain.presets(), it -> it.forVariant(this)));
  }

  @Override
  public List<Lesson> lessons() {
    return plain.lessons();
  }

  @Override
  public Optional<Settings> settingsOf(Rules<?, ?> rules) {
    return rules instanceof Pie<?, ?> pie
        ? settingsOf(pie.game()).map(it -> it.with(OPTION.name(), "pie"))
        : plain.settingsOf(rules).map(it -> it.forVariant(this));
  }

  @Override
  public Settings settingsToFit(String position, Settings given) {
    Optional<String> opening = given.get(OPTION);
    String own =
        opening.isEmpty() ? position : position.replaceFirst("(?i)@\\s*[a-z]{4,}\\s*$", "");
    Settings fitted = plain.settingsToFit(own, given.forVariant(plain)).forVariant(this);
    return opening.map(it -> fitted.with(OPTION.name(), it)).orElse(fitted);
  }

  @Override
  public NotatedRules<?, ?> rules(Settings settings) {

    NotatedRules<?, ?> rules = plain.rules(settings.forVariant(plain));
    return settings.get(OPTION).isPresent() ? Pie.of(rules) : rules;
  }
}
