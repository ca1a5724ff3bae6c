/**
 * The code that knows recast4j and jolt-jni. Both are optional, so nothing may touch a class that uses them before
 * checking that they are there.
 */
@NullMarked
package dev.carom.bridge.internal;

import org.jspecify.annotations.NullMarked;
