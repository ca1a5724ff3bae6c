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

/** Paints one picture after another, reusing its storage. One thread at a time may use it. */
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
    private double rampTop;

    /** Replaces what the picture holds, and returns the words that go with it. */
    public Annotations paint(VisibleScene visibleScene, Collection<DebugDraw> debugDraws, DrawList drawList) {
        RenderOptions renderOptions = visibleScene.renderOptions();
        Camera camera = visibleScene.camera();
        drawList.clear(
                (int) camera.width(),
                (int) camera.height(),
                renderOptions.palette().argb(ColorRole.BACKGROUND));
        Annotations annotations = new Annotations(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Clipper clipper = new Clipper(camera, renderOptions.cut(), drawList);
        ShapePainter shapes = new ShapePainter(clipper, models, visibleScene);

        culler.find(visibleScene, clipper.projection);
        ColliderPainter drawables = new ColliderPainter(clipper, shapes, visibleScene);
        Set<ColorRole> roles = drawables.draw();
        if (renderOptions.shows(Overlay.BODIES) && visibleScene.frame().bodies().count > 0) {
            bodies(clipper, shapes, visibleScene, annotations);
            Shadows.draw(clipper, visibleScene, culler, drawables.solids());
        }
        for (ColorRole role : roles) {
            String label = COLLIDER_LABELS.getOrDefault(role, "");
            annotations
                    .legend()
                    .add(LegendEntry.of(
                            LegendEntry.Symbol.BLOCK,
                            label,
                            renderOptions.palette().argb(role)));
        }
        double gridSpacing = renderOptions.shows(Overlay.GRID) ? GroundGrid.draw(clipper, visibleScene) : 0;
        cells.draw(clipper, visibleScene, annotations);
        contacts.draw(clipper, visibleScene, culler, annotations);
        if (renderOptions.shows(Overlay.VELOCITIES)) {
            BodyOverlays.velocities(clipper, visibleScene, culler, annotations);
        }
        if (renderOptions.shows(Overlay.BOUNDS)) {
            BodyOverlays.bounds(clipper, shapes, visibleScene, culler, annotations);
        }
        DebugDrawPainter debugPainter = new DebugDrawPainter(clipper, shapes, visibleScene, annotations);
        debugPainter.draw(new SceneGuides(visibleScene, annotations).build());
        debugDraws.forEach(debugPainter::draw);
        if (gridSpacing > 0) {
            String label = ValueText.rounded(gridSpacing) + " m grid";
            annotations
                    .legend()
                    .add(LegendEntry.of(
                            LegendEntry.Symbol.LINE,
                            label,
                            renderOptions.palette().argb(ColorRole.GRID)));
        }
        return annotations;
    }

    private void bodies(Clipper clipper, ShapePainter shapes, VisibleScene visibleScene, Annotations annotations) {
        BodyColors colors = new BodyColors(visibleScene, rampTop);
        rampTop = colors.top();
        BodyPainter painter = new BodyPainter(clipper, shapes, visibleScene, culler, colors);
        painter.draw();
        painter.highlight(visibleScene);
        annotations.legend().addAll(colors.legend());
    }
}
