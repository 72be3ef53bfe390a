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
  /** The sentence. That of a number gets its default added, unless it has the word "default". */
  String value();
}
