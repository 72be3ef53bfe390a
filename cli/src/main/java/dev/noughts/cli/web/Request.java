package dev.noughts.cli.web;

import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.noughts.cli.io.Choices;
import java.util.List;
import java.util.Optional;

/** The JSON that the page has sent. Each method refuses a field that is missing or malformed. */
record Request(JsonObject fields) {
  private static final Gson GSON = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  static Request parse(String json) {
    try {
      if (GSON.fromJson(json, JsonElement.class) instanceof JsonObject fields) {
        return new Request(fields);
      }
      throw new IllegalArgumentException("The request is not a JSON object");
    } catch (JsonParseException e) {
      throw new IllegalArgumentException("The request is not valid JSON", e);
    }
  }

  boolean has(String name) {
    return fields.has(name);
  }

  String text(String name) {
    return textOf(field(name), name);
  }

  List<String> texts(String name) {
    if (!field(name).isJsonArray()) {
      throw needs(name, "a list");
    }
    return Streams.stream(field(name).getAsJsonArray()).map(it -> textOf(it, name)).toList();
  }

  int number(String name) {
    return Optional.ofNullable(Ints.tryParse(text(name)))
        .orElseThrow(() -> needs(name, "a number"));
  }

  /** Returns the item of a list whose index the field gives. */
  <T> T item(String name, List<T> items) {
    return Optional.ofNullable(Ints.tryParse(text(name)))
        .filter(index -> 0 <= index && index < items.size())
        .map(items::get)
        .orElseThrow(() -> needs(name, "a number from 0 to " + (items.size() - 1)));
  }

  <T> T choice(String name, T[] choices) {
    return Choices.require(name, text(name), choices);
  }

  private JsonElement field(String name) {
    if (!has(name)) {
      throw needs(name, "one of its fields");
    }
    return fields.get(name);
  }

  private static String textOf(JsonElement value, String name) {
    if (!value.isJsonPrimitive()) {
      throw needs(name, "text");
    }
    return value.getAsString();
  }

  private static IllegalArgumentException needs(String name, String what) {
    return new IllegalArgumentException("The request needs '" + name + "' as " + what);
  }
}
