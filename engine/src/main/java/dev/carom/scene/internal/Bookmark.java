package dev.carom.scene.internal;

import dev.carom.ecs.Field;
import dev.carom.math.Vec3;
import java.util.List;

/** A tick and the way that it was looked at. Options are named as on the command line, and unknown ones are ignored. */
public record Bookmark(
        @Field(help = "What --bookmark takes.") String name,
        @Field(help = "Shown on going there.") String note,
        @Field(min = 0) long tick,

        @Field(help = "Of a game that restarted, from 1. 0 is the last.", min = 0)
        int run,

        View view) {
    public static final Bookmark DEFAULT = new Bookmark("", "", 0, 0, View.DEFAULT);

    /** The camera, the selection and the view's options. */
    public record View(
            @Field(help = "The point that the camera orbits.", unit = "m", min = -1e12, max = 1e12)
            Vec3 target,

            @Field(unit = "°") double yaw,
            @Field(unit = "°", min = -90, max = 90) double pitch,

            @Field(help = "From the camera to its target.", unit = "m", min = 0)
            double distance,

            boolean orthographic,

            @Field(help = "The name of what the camera moves with.")
            String follow,

            @Field(help = "Names.") List<String> selection,

            @Field(help = "Whether the two selected names stand for their contact.")
            boolean contact,

            @Field(help = "Those that are shown. An empty list changes none.")
            List<String> overlays,

            String colorBy,
            String staticColorBy,
            String style,
            @Field(bits = true) int hiddenLayers,

            @Field(help = "The side that the cutting plane removes: +x, -x, +y and so on.")
            String cut,

            @Field(unit = "m") double cutOffset) {
        public static final View DEFAULT =
                new View(Vec3.ZERO, 30, 29, 20, false, "", List.of(), false, List.of(), "", "", "", 0, "", 0);

        public View {
            selection = List.copyOf(selection);
            overlays = List.copyOf(overlays);
        }
    }

    public Bookmark withText(String name, String note) {
        return new Bookmark(name, note, tick, run, view);
    }

    public Bookmark at(long tick, int run) {
        return new Bookmark(name, note, tick, run, view);
    }

    /** Tells whether it belongs to a run, out of so many. */
    public boolean isIn(int number, int runs) {
        return (run == 0 ? runs : run) == number;
    }
}
