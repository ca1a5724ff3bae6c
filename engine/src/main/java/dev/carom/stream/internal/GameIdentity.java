package dev.carom.stream.internal;

import java.util.Map;

/** What a game says of itself in its hello. */
public record GameIdentity(String name, Map<Integer, String> layerNames) {}
