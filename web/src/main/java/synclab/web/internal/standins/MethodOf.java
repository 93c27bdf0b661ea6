package synclab.web.internal.standins;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a static method of this package a method of another class, in place of any that it has with that signature. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface MethodOf {
    Class<?> value();

    /** TeaVM's own class that implements {@link #value}, if that is where the method is to go. */
    String inside() default "";

    /** Otherwise the first parameter is {@code this}. */
    boolean isStatic() default false;
}
