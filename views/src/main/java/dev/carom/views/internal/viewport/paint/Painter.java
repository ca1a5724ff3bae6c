package dev.carom.views.internal.viewport.paint;

import dev.carom.debug.internal.tick.ValueText;
import dev.carom.views.internal.viewport.camera.Camera;
import dev.carom.views.internal.viewport.draw.DrawList;
import dev.carom.views.internal.viewport.look.ColorRole;
import dev.carom.views.internal.viewport.look.DebugDraw;
import dev.carom.views.internal.viewport.look.Overlay;
import dev.carom.views.internal.viewport.look.RenderOptions;
import dev.carom.views.internal.viewport.pick.VisibleScene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** Paints one image after another, reusing its storage. One thread at a time may use it. */
public final class Painter {
    private static final Map<ColorRole, String> COLLIDER_LABELS = Map.of(
            ColorRole.STATIC, "Static",
            ColorRole.KINEMATIC, "Kinematic",
            ColorRole.TRIGGER, "Trigger",
            ColorRole.SURFACE, "Surface",
            ColorRole.ART, "Art");

    private final RenderMeshCache models = new RenderMeshCache();
    private final BodyCuller culler = new BodyCuller();
    private final ContactPainter contacts = new ContactPainter();
    private final CellPainter cells = new CellPainter();
    private final JointPainter joints = new JointPainter();
    private final Detail detail = new Detail();
    private final StaticBatches batches = new StaticBatches(models);
    private double rampTop;
    private boolean isCoarse;

    /** What becomes of the faces that do not move. */
    public enum CardUse {
        /** They are painted. */
        NONE,
        /** They are kept on the graphics card, and painted as well. */
        KEEP,
        /** They are painted only until the card has them. */
        RELY
    }

    /** Replaces what the image holds, and returns the words that go with it. */
    public Annotations paint(VisibleScene visible, Collection<DebugDraw> debugDraws, DrawList drawList) {
        return paint(visible, debugDraws, drawList, false, CardUse.NONE);
    }

    /** Tells whether the last image was a draft that left something out. */
    public boolean isCoarse() {
        return isCoarse;
    }

    /** Tells whether further images would move more to the graphics card. */
    public boolean isFillingCard() {
        return batches.isFilling();
    }

    /** As above, for an image that may be a draft, since another follows at once. */
    public Annotations paint(
            VisibleScene visible, Collection<DebugDraw> debugDraws, DrawList drawList, boolean isDraft, CardUse card) {
        detail.begin(isDraft || isFillingCard());
        models.beginImage();
        RenderOptions options = visible.renderOptions();
        Camera camera = visible.camera();
        drawList.clear(camera, options.palette());
        drawList.reliesOnCard = card == CardUse.RELY;
        Annotations annotations = new Annotations(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Clipper clipper = new Clipper(camera, options.cut(), drawList);
        ShapePainter shapes = new ShapePainter(clipper, models, visible, detail);

        culler.find(visible, clipper.projection);
        ColliderPainter drawables = new ColliderPainter(clipper, shapes, visible);
        if (card != CardUse.NONE) {
            drawables.offerTo(batches);
        }
        Set<ColorRole> roles = drawables.draw(batches);
        if (options.shows(Overlay.BODIES) && visible.frame().bodies().count > 0) {
            bodies(clipper, shapes, visible, annotations);
            Shadows.draw(clipper, visible, culler, drawables.solids());
        }
        for (ColorRole role : roles) {
            String label = COLLIDER_LABELS.getOrDefault(role, "");
            annotations.addLegend(
                    LegendEntry.Symbol.BLOCK, label, options.palette().argb(role));
        }
        drawables.staticColors().describe(annotations);
        double gridSpacing = options.shows(Overlay.GRID) ? GroundGrid.draw(clipper, visible) : 0;
        cells.draw(clipper, visible, annotations);
        contacts.draw(clipper, visible, culler, annotations);
        if (options.shows(Overlay.VELOCITIES)) {
            BodyOverlays.velocities(clipper, visible, culler, annotations);
        }
        if (options.shows(Overlay.CENTERS)) {
            BodyOverlays.centers(clipper, visible, culler, annotations);
        }
        joints.draw(clipper, visible, annotations);
        if (options.shows(Overlay.BOUNDS)) {
            BodyOverlays.bounds(clipper, shapes, visible, culler, annotations);
        }
        DebugDrawPainter debugPainter = new DebugDrawPainter(clipper, shapes, visible, annotations);
        debugPainter.draw(new SceneGuides(visible, annotations).build());
        debugPainter.draw(GameDrawings.of(visible, annotations));
        debugDraws.forEach(debugPainter::draw);
        if (gridSpacing > 0) {
            String label = ValueText.rounded(gridSpacing) + " m grid";
            annotations.addLegend(
                    LegendEntry.Symbol.LINE, label, options.palette().argb(ColorRole.GRID));
        }
        isCoarse = detail.end();
        return annotations;
    }

    private void bodies(Clipper clipper, ShapePainter shapes, VisibleScene visible, Annotations annotations) {
        BodyColors colors = new BodyColors(visible, rampTop);
        rampTop = colors.top();
        BodyPainter painter = new BodyPainter(clipper, shapes, visible, culler, colors);
        painter.draw();
        painter.highlight(visible);
        annotations.legend().addAll(colors.legend());
    }
}
