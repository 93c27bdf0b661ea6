/** Lab 14, in which a student writes scenarios that catch engines which are broken at the edge of a promise. */
@NullMarked
package synclab.exercises.internal.labs.tests;

import org.jspecify.annotations.NullMarked;
