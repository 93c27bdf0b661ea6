/** What TeaVM's copy of the JDK lacks or gets wrong, as far as SyncLab and its libraries use it. In the browser, each class here takes the place of the class of that name. */
@NullMarked
package synclab.web.internal.standins;

import org.jspecify.annotations.NullMarked;
