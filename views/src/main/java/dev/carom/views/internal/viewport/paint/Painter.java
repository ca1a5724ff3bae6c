package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.moment.Words;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.Picture;
import dev.carom.views.internal.viewport.look.Look;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.Sketch;
import dev.carom.views.internal.viewport.look.Tone;
import dev.carom.views.internal.viewport.pick.Sight;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** Paints one picture after another, reusing its storage. One thread at a time may use it. */
public final class Painter {
    private static final Map<Tone, String> PROP_LABELS = Map.of(
            Tone.STATIC, "Static",
            Tone.KINEMATIC, "Kinematic",
            Tone.TRIGGER, "Trigger",
            Tone.SURFACE, "Surface",
            Tone.ART, "Art");

    private final Models models = new Models();
    private final Crowd crowd = new Crowd();
    private final ContactPainter contacts = new ContactPainter();
    private final CellPainter cells = new CellPainter();
    private double rampTop;

    /** Replaces what the picture holds, and returns the words that go with it. */
    public Remarks paint(Sight sight, Collection<Sketch> sketches, Picture picture) {
        Look look = sight.look();
        Camera camera = sight.camera();
        picture.clear(
                (int) camera.width(), (int) camera.height(), look.palette().argb(Tone.BACKGROUND));
        Remarks remarks = new Remarks(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Pen pen = new Pen(camera, look.cut(), picture);
        ShapePainter shapes = new ShapePainter(pen, models, sight);

        crowd.find(sight, pen.lens);
        PropPainter props = new PropPainter(pen, shapes, sight);
        Set<Tone> tones = props.draw();
        if (look.shows(Overlay.BODIES) && sight.frame().bodies().count > 0) {
            bodies(pen, shapes, sight, remarks);
            Shadows.draw(pen, sight, crowd, props.solids());
        }
        for (Tone tone : tones) {
            String label = PROP_LABELS.getOrDefault(tone, "");
            remarks.legend()
                    .add(LegendEntry.of(
                            LegendEntry.Symbol.BLOCK, label, look.palette().argb(tone)));
        }
        double gridSpacing = look.shows(Overlay.GRID) ? GroundGrid.draw(pen, sight) : 0;
        cells.draw(pen, sight, remarks);
        contacts.draw(pen, sight, crowd, remarks);
        if (look.shows(Overlay.VELOCITIES)) {
            BodyOverlays.velocities(pen, sight, crowd, remarks);
        }
        if (look.shows(Overlay.BOUNDS)) {
            BodyOverlays.bounds(pen, shapes, sight, crowd, remarks);
        }
        SketchPainter sketcher = new SketchPainter(pen, shapes, sight, remarks);
        sketcher.draw(new Guides(sight, remarks).build());
        sketches.forEach(sketcher::draw);
        if (gridSpacing > 0) {
            String label = Words.rounded(gridSpacing) + " m grid";
            remarks.legend()
                    .add(LegendEntry.of(
                            LegendEntry.Symbol.LINE, label, look.palette().argb(Tone.GRID)));
        }
        return remarks;
    }

    private void bodies(Pen pen, ShapePainter shapes, Sight sight, Remarks remarks) {
        BodyColors colors = new BodyColors(sight, rampTop);
        rampTop = colors.top();
        BodyPainter painter = new BodyPainter(pen, shapes, sight, crowd, colors);
        painter.draw();
        painter.highlight(sight);
        remarks.legend().addAll(colors.legend());
    }
}
