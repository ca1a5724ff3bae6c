package dev.carom.views.internal.tools;

import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tools.arrange.ArrangeActions;
import dev.carom.views.internal.tools.arrange.AssemblyActions;
import dev.carom.views.internal.tools.context.Tool;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.gizmo.Handle;
import dev.carom.views.internal.tools.place.PlaceTool;
import dev.carom.views.internal.tools.probe.AimTool;
import dev.carom.views.internal.tools.probe.MeasureTool;
import dev.carom.views.internal.tools.probe.PlayerProbe;
import dev.carom.views.internal.tools.probe.TestBall;
import dev.carom.views.internal.tools.probe.WalkTool;
import dev.carom.views.internal.tools.probe.WholeTrail;
import dev.carom.views.internal.tools.select.Gizmos;
import dev.carom.views.internal.tools.select.SelectTool;
import dev.carom.views.internal.viewport.Viewport;
import java.util.List;
import java.util.Map;

/** Plugs the editing tools into a window. */
public final class Tools {
    private Tools() {}

    public static void install(Workbench workbench) {

        ToolContext context = new ToolContext(workbench);
        Gizmos gizmos = new Gizmos(context);
        PlaceTool placing = new PlaceTool(context);
        PlayerProbe player = new PlayerProbe(context);
        ToolHandler selecting = new SelectTool(context, gizmos, player::press);
        Map<Tool, ToolHandler> handlers = Map.of(
                Tool.PLACE,
                placing,
                Tool.RULER,
                new MeasureTool(context),
                Tool.TEST_BALL,
                new TestBall(context),
                Tool.AIM,
                new AimTool(context),
                Tool.WALK,
                new WalkTool(context, player));
        workbench.viewport().addInput(new ToolDispatcher(context, tool -> handlers.getOrDefault(tool, selecting)));
        workbench.viewport().getProperties().put(Gizmos.class, gizmos);

        ToolActions actions = new ToolActions(workbench, context);
        actions.addTools();
        actions.addSnapping();
        ArrangeActions.install(context, workbench.actions());
        actions.addTemplates(placing);
        AssemblyActions.install(workbench.session(), workbench.actions());
        actions.addMenuButton();
        actions.addProbes(player);
        workbench.viewport().addInput(new ViewMenu(context, workbench.actions(), actions.addItems()));
        WholeTrail.install(workbench);
    }

    /** Returns the handles of the gizmo that a view shows. */
    public static List<Handle> handlesIn(Viewport viewport) {
        return viewport.getProperties().get(Gizmos.class) instanceof Gizmos gizmos ? gizmos.handles() : List.of();
    }
}
