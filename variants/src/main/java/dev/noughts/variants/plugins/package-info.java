/** The games as plug-ins. Public only for {@link java.util.ServiceLoader}; not API. */
@NullMarked
package dev.noughts.variants.plugins;

import org.jspecify.annotations.NullMarked;
