package dev.carom.stream.internal;

import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.readonly.ConstJoltPhysicsObject;

/**
 * Gives the number of an id. That is an int in jolt-jni 0.9.9, and in 0.9.8, which Windows has, an object of a class
 * that 0.9.9 lacks. The compiler picks the method, and the one for an object frees it.
 */
public final class JoltIds {
    private JoltIds() {}

    public static int number(int id) {
        return id;
    }

    public static int number(ConstJoltPhysicsObject id) {
        return read(id, "getIndexAndSequenceNumber");
    }

    static int subShape(int id) {
        return id;
    }

    static int subShape(ConstJoltPhysicsObject id) {
        return read(id, "getValue");
    }

    private static int read(ConstJoltPhysicsObject id, String getter) {
        try (JoltPhysicsObject owned = (JoltPhysicsObject) id) {
            return (Integer) owned.getClass().getMethod(getter).invoke(owned);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of jolt-jni has other ids", e);
        }
    }
}
