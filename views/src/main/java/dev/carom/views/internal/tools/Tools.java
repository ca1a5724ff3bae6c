package dev.carom.views.internal.tools;

import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tools.arrange.Arranging;
import dev.carom.views.internal.tools.desk.Desk;
import dev.carom.views.internal.tools.desk.Errand;
import dev.carom.views.internal.tools.desk.Tool;
import dev.carom.views.internal.tools.gizmo.Handle;
import dev.carom.views.internal.tools.place.Placing;
import dev.carom.views.internal.tools.probe.Player;
import dev.carom.views.internal.tools.probe.Ruler;
import dev.carom.views.internal.tools.probe.TestBall;
import dev.carom.views.internal.tools.select.Gizmos;
import dev.carom.views.internal.tools.select.Selecting;
import dev.carom.views.internal.viewport.Viewport;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Plugs the editing tools into a window. */
public final class Tools {
    private Tools() {}

    public static void install(Workbench workbench) {
        workbench
                .slots()
                .addStylesheet(Objects.requireNonNull(Tools.class.getResource("tools.css"))
                        .toExternalForm());
        Desk desk = new Desk(workbench);
        Gizmos gizmos = new Gizmos(desk);
        Placing placing = new Placing(desk);
        Player player = new Player(desk);
        Errand selecting = new Selecting(desk, gizmos, player::press);
        Map<Tool, Errand> errands =
                Map.of(Tool.PLACE, placing, Tool.RULER, new Ruler(desk), Tool.TEST_BALL, new TestBall(desk));
        workbench.viewport().addInput(new Pointer(desk, tool -> errands.getOrDefault(tool, selecting)));
        workbench.viewport().getProperties().put(Gizmos.class, gizmos);

        ToolActions actions = new ToolActions(workbench, desk);
        actions.addTools();
        actions.addSnapping();
        Arranging.install(desk, workbench.actions());
        actions.addBlueprints(placing);
        actions.addMenuButton();
        actions.addProbes(player);
    }

    /** Returns the handles of the gizmo that a view shows. */
    public static List<Handle> handlesIn(Viewport viewport) {
        return viewport.getProperties().get(Gizmos.class) instanceof Gizmos gizmos ? gizmos.handles() : List.of();
    }
}
