package dev.carom.physics.internal;

import dev.carom.geometry.internal.PieceList;

/** One thread's working space. Nothing in it outlasts a task's use of it. */
final class Scratch {
    final SolidProbe probe = new SolidProbe();
    final Creases creases = new Creases();
    final SolidList solids = new SolidList();
    final LikelyPairs pairs = new LikelyPairs();
    final NearbyStatics statics = new NearbyStatics();
    final PieceList found = new PieceList();
    final PieceList unsure = new PieceList();
    final float[] pull = new float[3];
    final double[] hit = new double[Slider.HIT];
    final int[] reachCounts = new int[ReachBins.COUNT * 2];
    final int[] turned = new int[Block.SIZE];
}
