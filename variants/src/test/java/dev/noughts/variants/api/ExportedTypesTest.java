package dev.noughts.variants.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import com.google.common.reflect.TypeToken;
import dev.noughts.ai.Solver;
import dev.noughts.core.Rules;
import dev.noughts.variants.Gomoku;
import dev.noughts.variants.Qubic;
import dev.noughts.variants.TicTacToe;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the exported types from another package, where a hidden supertype would be in the way. */
class ExportedTypesTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theInferredTypeOfTwoGamesIsUsable(boolean small) {
    var rules = small ? TicTacToe.ofSize(3) : Gomoku.ofSize(9);
    assertEquals(small ? 9 : 81, rules.legalMoves(rules.initialBoard()).size());
    IntSupplier rows = rules::rows;
    assertEquals(small ? 3 : 9, rows.getAsInt());
  }

  @Test
  void aListOfGamesIsUsableInLambdasAndByReflection() throws ReflectiveOperationException {
    var games = List.of(TicTacToe.ofSize(3), Gomoku.ofSize(9), Qubic.ofSize(4));
    assertEquals(List.of(3, 5, 4), games.stream().map(game -> game.lineLength()).toList());
    for (var game : games) {
      for (Method method : game.getClass().getMethods()) {
        assertTrue(
            method.canAccess(Modifier.isStatic(method.getModifiers()) ? null : game),
            method::toString);
      }
      assertEquals(game.initialBoard(), game.getClass().getMethod("initialBoard").invoke(game));
    }
  }

  /** The compiler may infer any supertype of two exported types, so users must see them all. */
  @Test
  void everySupertypeOfAnExportedTypeIsExported() throws Exception {
    Set<Class<?>> exported = new HashSet<>();
    for (Class<?> member : List.of(Rules.class, Solver.class, TicTacToe.class)) {
      exported.addAll(exportedByModuleOf(member));
    }
    assertTrue(exported.containsAll(List.of(Rules.class, Solver.Builder.class, Qubic.class)));
    List<String> hidden = new ArrayList<>();
    for (Class<?> type : exported) {
      for (Class<?> parent : TypeToken.of(type).getTypes().rawTypes()) {
        boolean ours = parent.getName().startsWith("dev.noughts.");
        if (ours ? !exported.contains(parent) : !isVisible(parent)) {
          hidden.add(type.getName() + " extends " + parent.getName());
        }
      }
    }
    assertEquals(List.of(), hidden);
  }

  private static List<Class<?>> exportedByModuleOf(Class<?> member)
      throws IOException, URISyntaxException, ClassNotFoundException {
    Path location = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    ModuleReference module = Iterables.getOnlyElement(ModuleFinder.of(location).findAll());
    List<String> packages =
        module.descriptor().exports().stream()
            .filter(export -> !export.isQualified())
            .map(export -> export.source())
            .toList();
    List<Class<?>> types = new ArrayList<>();
    try (ModuleReader reader = module.open()) {
      for (String file : reader.list().filter(it -> it.matches("[^-]+\\.class")).toList()) {
        String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
        Class<?> type = Class.forName(name, /* initialize= */ false, member.getClassLoader());
        if (packages.contains(type.getPackageName()) && isVisible(type)) {
          types.add(type);
        }
      }
    }
    return types;
  }

  private static boolean isVisible(Class<?> type) {
    return (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }
}
