/** Compiles the page, the stage and the engines to JavaScript with TeaVM, and writes the site. It runs on a JVM. */
@NullMarked
package synclab.web.internal.compiler;

import org.jspecify.annotations.NullMarked;
