package dev.noughts.cli.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads one plug-in jar. Loading is child-first: the jar's own classes come before our libraries,
 * which supply whatever it lacks. Only the JDK and Noughts itself always come from outside, since
 * both sides use their types.
 */
final class PluginLoader extends URLClassLoader {
  private static final String SERVICES = "META-INF/services/";

  static {
    registerAsParallelCapable();
  }

  PluginLoader(Path jar, ClassLoader classPath) throws IOException {
    super(new URL[] {jar.toRealPath().toUri().toURL()}, classPath);
  }

  /** Runs a plug-in's code with its loader as the context, where it looks for its services. */
  static <T> T inContext(ClassLoader loader, Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(context);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!ownsClass(name)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    return owns(name) ? findResource(name) : super.getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    if (name.startsWith(SERVICES) && ownsClass(name.substring(SERVICES.length()))) {
      return findResources(name); // Our providers implement our copy of the service, not this one.
    } else if (!owns(name)) {
      return super.getResources(name);
    }
    List<URL> found = Collections.list(findResources(name));
    found.addAll(Collections.list(getParent().getResources(name)));
    return Collections.enumeration(found);
  }

  private boolean ownsClass(String name) {
    return owns(name.replace('.', '/') + ".class");
  }

  private boolean owns(String resource) {
    return !resource.startsWith("dev/noughts/")
        && !resource.startsWith(SERVICES + "dev.noughts.")
        && findResource(resource) != null
        && getPlatformClassLoader().getResource(resource) == null;
  }
}
