package dev.noughts.testing;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Defaults;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds by reflection the hooks that a wrapper drops. */
public final class ForwardingChecks {
  private ForwardingChecks() {}

  /** Returns the names of the interface's default methods that the class leaves as they are. */
  public static Set<String> defaultsKept(Class<?> wrapper) {
    return Stream.of(wrapper.getMethods())
        .filter(Method::isDefault)
        .filter(it -> it.getDeclaringClass().getName().startsWith("dev.noughts.core."))
        .map(Method::getName)
        .collect(toSet());
  }

  /**
   * Calls each method of an interface on a wrapper, and asserts that the same call reaches what it
   * wraps.
   */
  public static <T> void assertForwardsAll(Class<? super T> type, Function<T, ? extends T> wrap)
      throws ReflectiveOperationException {
    for (Method method :
        Stream.of(type.getMethods()).filter(it -> !Modifier.isStatic(it.getModifiers())).toList()) {
      List<String> heard = new ArrayList<>();
      Object[] arguments =
          Stream.of(method.getParameterTypes()).map(it -> it == int.class ? 7 : null).toArray();
      @SuppressWarnings("unchecked") // T is the interface with its type arguments.
      T recorder =
          (T)
              Proxy.newProxyInstance(
                  type.getClassLoader(),
                  new Class<?>[] {type},
                  (proxy, called, given) -> {
                    heard.add(
                        called.getName() + Arrays.toString(given == null ? new Object[0] : given));
                    return called.getReturnType() == Optional.class
                        ? Optional.empty()
                        : Defaults.defaultValue(called.getReturnType());
                  });
      method.invoke(wrap.apply(recorder), arguments);
      if (!heard.equals(List.of(method.getName() + Arrays.toString(arguments)))) {
        throw new AssertionError(method.getName() + " reached the wrapped object as " + heard);
      }
    }
  }
}
