import org.jspecify.annotations.NullMarked;

/**
 * The command line and the page. It is a module so that it can use only what the libraries export.
 */
@NullMarked
module dev.noughts.cli {
  requires com.google.common;
  requires static com.google.errorprone.annotations;
  requires com.google.gson;
  requires dev.noughts.ai;
  requires dev.noughts.variants;
  requires info.picocli;
  requires java.compiler;
  requires java.desktop;
  requires java.management;
  requires jdk.httpserver;
  requires org.jline.terminal;

  uses dev.noughts.ai.StrategyProvider;
  uses dev.noughts.core.Variant;
}
