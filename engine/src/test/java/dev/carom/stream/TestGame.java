package dev.carom.stream;

/**
 * The same small game on each engine: a ball of 2 kg and a dumbbell rest on a floor, a stone falls until it is removed,
 * and a door falls against the lower limit of its hinge, at −40°. It steps only as its listener says, and ends when
 * that leaves.
 */
abstract class TestGame {
    static final int STONE_REMOVED_AFTER = 30;

    abstract void step();

    abstract void removeStone();

    abstract double ballX();

    final void play(StreamSender sender) throws InterruptedException {
        while (sender.mayStep()) {
            Thread.sleep(1);
        }
        System.out.println("paused");
        for (int ticks = 0; sender.isConnected(); ) {
            if (sender.mayStep()) {
                sender.output().value("ticks", ++ticks);
                step();
                if (ticks == STONE_REMOVED_AFTER) {
                    removeStone();
                }
            } else {
                Thread.sleep(1);
            }
        }
        System.out.println("ball at " + Math.round(ballX()));
    }
}
