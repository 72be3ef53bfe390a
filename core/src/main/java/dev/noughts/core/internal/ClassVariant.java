package dev.noughts.core.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import dev.noughts.core.About;
import dev.noughts.core.CellRules;
import dev.noughts.core.NotatedRules;
import dev.noughts.core.Option;
import dev.noughts.core.Rules;
import dev.noughts.core.Settings;
import dev.noughts.core.Variant;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@linkplain Variant#of variant of a class of rules}. A subclass can be listed as a service.
 */
public class ClassVariant implements Variant {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?:\\?([^:}]*):([^}]*))?}");

  private final Class<?> type;
  private final Rules<?, ?> usual;
  private final List<RecordComponent> components;
  private final Map<RecordComponent, Option<?>> options = new LinkedHashMap<>();

  public ClassVariant(Class<?> type) {
    checkArgument(
        Rules.class.isAssignableFrom(type), "%s does not implement Rules", type.getName());
    this.type = type;
    usual = (Rules<?, ?>) create(type);
    components = type.isRecord() ? List.of(type.getRecordComponents()) : List.of();
    for (RecordComponent component : components) {
      String name = hyphenated(component.getName());
      String about =
          Optional.ofNullable(component.getAnnotation(About.class))
              .map(About::value)
              .orElse("The " + name.replace('-', ' ') + ".");
      Object value = valueIn(usual, component);
      if (!about.contains("default") && !value.equals(false)) {
        about = about.replaceFirst("\\.?$", " (default: " + value + ").");
      }
      if (component.getType() == int.class) {
        options.put(component, Option.integer(name, about, -1_000_000, 1_000_000));
      } else if (component.getType() == boolean.class) {
        options.put(component, Option.flag(name, about));
      }
    }
  }

  /** Calls the constructor that has no arguments. */
  public static Object create(Class<?> type) {
    return call(
        () -> accessible(type.getDeclaredConstructor()).newInstance(),
        type.getSimpleName() + " needs a constructor with no arguments");
  }

  private static String hyphenated(String javaName) {
    return Ascii.toLowerCase(
        javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", "-"));
  }

  @Override
  public final String name() {
    return hyphenated(type.getSimpleName());
  }

  @Override
  public final String description() {
    return sentenceFor(usual);
  }

  @Override
  public final Summary summary(Settings settings) {
    String title =
        Optional.ofNullable(type.getAnnotation(About.class))
            .map(About::title)
            .filter(it -> !it.isEmpty())
            .orElse(Summaries.titleOf(name()));
    Rules<?, ?> rules = bareRules(settings);
    List<Option<?>> unmentioned =
        options.entrySet().stream()
            .filter(it -> !valueIn(rules, it.getKey()).equals(valueIn(usual, it.getKey())))
            .filter(
                it ->
                    PLACEHOLDER
                        .matcher(template())
                        .results()
                        .noneMatch(found -> found.group(1).equals(it.getKey().getName())))
            .<Option<?>>map(Map.Entry::getValue)
            .toList();
    return new Summary(title, sentenceFor(rules) + Summaries.given(settings, unmentioned));
  }

  private String template() {
    return Optional.ofNullable(type.getAnnotation(About.class))
        .map(About::value)
        .orElse("The game of " + type.getSimpleName() + ".");
  }

  private String sentenceFor(Rules<?, ?> rules) {
    return PLACEHOLDER
        .matcher(template())
        .replaceAll(found -> Matcher.quoteReplacement(filledIn(found, rules)));
  }

  private String filledIn(MatchResult placeholder, Rules<?, ?> rules) {
    return components.stream()
        .filter(it -> it.getName().equals(placeholder.group(1)))
        .map(it -> valueIn(rules, it))
        .map(
            value ->
                placeholder.group(2) == null
                    ? value.toString()
                    : placeholder.group(value.equals(true) ? 2 : 3))
        .findFirst()
        .orElse(placeholder.group());
  }

  @Override
  public final List<Option<?>> options() {
    return List.copyOf(options.values());
  }

  @Override
  public final NotatedRules<?, ?> rules(Settings settings) {
    return NotatedRules.of(bareRules(settings));
  }

  private Rules<?, ?> bareRules(Settings settings) {
    if (options.isEmpty()) {
      return usual;
    }
    Class<?>[] types = components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
    Object[] values =
        components.stream()
            .map(
                it ->
                    Optional.ofNullable(options.get(it))
                        .<Object>flatMap(settings::get)
                        .orElseGet(() -> valueIn(usual, it)))
            .toArray();
    return (Rules<?, ?>)
        call(
            () -> accessible(type.getDeclaredConstructor(types)).newInstance(values),
            "Cannot make " + name());
  }

  @Override
  public final Optional<Settings> settingsOf(Rules<?, ?> rules) {
    Rules<?, ?> bare = rules instanceof PathNotation<?, ?> notated ? notated.original() : rules;
    if (!type.isInstance(bare)) {
      return Optional.empty();
    }
    Settings settings = Settings.of(this);
    for (Map.Entry<RecordComponent, Option<?>> option : options.entrySet()) {
      settings = settings.with(option.getValue().name(), valueIn(bare, option.getKey()).toString());
    }
    return Optional.of(settings);
  }

  /** A position of cells shows its size to the options that usually set it. */
  @Override
  public final Settings settingsToFit(String position, Settings given) {
    List<List<String>> rows = CellNotation.rowsOf(position, /* oneColumn= */ false);
    if (!(usual instanceof CellRules) || rows.isEmpty() || !position.contains(".")) {
      return given;
    }
    int columns = rows.get(0).size();
    Map<String, Integer> shown =
        rows.size() == 1
            ? Map.of("cells", columns, "rows", 1, "cols", columns)
            : Map.of("size", columns, "rows", rows.size(), "cols", columns);
    List<Option<?>> sizes =
        options().stream().filter(it -> !it.isFlag() && shown.containsKey(it.name())).toList();
    Settings fitted = given;
    for (Option<?> option : sizes) {
      fitted = fitted.with(option.name(), String.valueOf(shown.get(option.name())));
    }
    return sizes.stream().anyMatch(it -> given.get(it).isPresent()) ? given : fitted;
  }

  private static Object valueIn(Object rules, RecordComponent component) {
    return call(
        () -> accessible(component.getAccessor()).invoke(rules),
        "Cannot read " + component.getName());
  }

  private static <T extends AccessibleObject> T accessible(T member) {
    var unused = member.trySetAccessible();
    return member;
  }

  private interface Reflective {
    Object call() throws ReflectiveOperationException;
  }

  /** What the author's own code throws goes on as it is. */
  private static Object call(Reflective code, String failure) {
    try {
      return code.call();
    } catch (InvocationTargetException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(failure, e);
    }
  }
}
