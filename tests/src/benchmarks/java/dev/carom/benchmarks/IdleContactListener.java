package dev.carom.benchmarks;

import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.enumerate.ValidateResult;

/** Reads nothing. Its cost is that of Jolt's calls into Java, which any reader of contacts pays. */
final class IdleContactListener extends CustomContactListener {
    @Override
    public int onContactValidate(long first, long second, double x, double y, double z, long collision) {
        return ValidateResult.AcceptAllContactsForThisBodyPair.ordinal();
    }

    @Override
    public void onContactAdded(long first, long second, long manifold, long settings) {}

    @Override
    public void onContactPersisted(long first, long second, long manifold, long settings) {}

    @Override
    public void onContactRemoved(long pair) {}
}
