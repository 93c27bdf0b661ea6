/** Reads the tables of a lesson file, makes the lesson's runs, and puts their numbers into its explanation. */
@NullMarked
package synclab.runner.internal.lessons;

import org.jspecify.annotations.NullMarked;
