/** What runs before anything else: it checks the Java version, and finds the libraries that suit this Java. */
@NullMarked
package synclab.cli.internal.start;

import org.jspecify.annotations.NullMarked;
