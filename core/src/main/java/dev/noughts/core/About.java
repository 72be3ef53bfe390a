package dev.noughts.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says in a sentence how a {@linkplain Variant#of game's class} is played, or what a component of
 * its record chooses. Help, the menu and the page show it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT})
public @interface About {
  /**
   * The sentence. That of a number gets its default added, unless it has the word "default". In
   * that of a class, {@code {size}} stands for the value of a component, and {@code
   * {misere?loses:wins}} for the first or the second text as a component is true or false.
   */
  String value();

  /** The title of a game, if the words of its class's name will not do. */
  String title() default "";
}
