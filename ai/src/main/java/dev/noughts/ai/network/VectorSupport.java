package dev.noughts.ai.network;

import java.util.Optional;

/**
 * Finds the kernel that uses {@code jdk.incubator.vector}. It is compiled apart, so that nothing
 * else needs that module.
 */
final class VectorSupport {
  private static final String MODULE = "jdk.incubator.vector";

  /** It has no state, so all threads share it. */
  static final Optional<Kernel> KERNEL = find();

  private VectorSupport() {}

  private static Optional<Kernel> find() {
    try {
      Optional<Module> added = ModuleLayer.boot().findModule(MODULE);
      VectorSupport.class.getModule().addReads(added.isPresent() ? added.get() : loadModule());
      return Optional.of(
          Class.forName(Kernel.class.getPackageName() + ".VectorKernel")
              .asSubclass(Kernel.class)
              .getDeclaredConstructor()
              .newInstance());
    } catch (ReflectiveOperationException | LinkageError absent) {
      return Optional.empty();
    }
  }

  /**
   * {@code --add-modules} would print a warning at the start of every command. So our runnable jars
   * have the JDK export this loader to them. In any other program it is out of reach.
   */
  private static Module loadModule() throws ReflectiveOperationException {
    return (Module)
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, MODULE);
  }
}
