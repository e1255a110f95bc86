#include "app/inspector/wf-auto-trace-panel.h"

#include <glib/gi18n.h>

#include "app/auto-trace/wf-auto-trace-tool.h"
#include "app/widgets/wf-widgets.h"
#include "base/wf-array.h"
#include "trace/pixels/wf-band.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define POLL_MS 100
#define SWATCH_PX 22

/* The slider's position while the gap is automatic, which bridges about this many path widths. */
#define USUAL_GAP_WIDTHS 3

struct _WfAutoTracePanel {
  AdwBin parent_instance;

  GtkWidget *no_picture_box;
  GtkLabel *no_picture;
  GtkWidget *controls;
  GtkBox *modes;
  GtkLabel *invitation;
  GtkWidget *suggestion_box;
  GtkBox *suggestions;
  GtkFlowBox *swatches;
  GtkWidget *tolerance_box;
  GtkWidget *brush_box;
  GtkAdjustment *brush;
  GtkWidget *region_button;
  GtkAdjustment *tolerance;
  GtkLabel *tolerance_value;
  GtkCheckButton *tolerance_auto;
  GtkAdjustment *gap;
  GtkLabel *gap_value;
  GtkCheckButton *gap_auto;
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkWidget *read_button;
  GtkWidget *accept_button;

  WfEditor *editor;
  GtkToggleButton *mode_buttons[WF_N_AUTO_TRACE_MODES];
  GArray *shown_colours, *shown_suggestions;
  gboolean is_refreshing;
  guint timer;
};

G_DEFINE_FINAL_TYPE (WfAutoTracePanel, wf_auto_trace_panel, ADW_TYPE_BIN)

static const struct {
  const char *icon_name, *label, *tooltip;
} modes[WF_N_AUTO_TRACE_MODES] = {
  { "wf-sample-symbolic", N_ ("Path"), N_ ("Click a Path, or Drag Along One") },
  { "wf-brush-symbolic", N_ ("Add"), N_ ("Brush In a Path That Is Hidden") },
  { "wf-eraser-symbolic", N_ ("No Path"), N_ ("Click or Rub Out What Is No Path") },
  { "wf-region-symbolic", N_ ("Region"), N_ ("Outline a Region to Stay Within") },
};

/* NULL while the controls are being set from the tool, so that their handlers do not write back. */
static WfAutoTraceTool *
get_tool (WfAutoTracePanel *self)
{
  return self->is_refreshing || self->editor == NULL ? NULL : wf_auto_trace_tool_get (self->editor);
}

static void
draw_swatch_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  wf_pen_disc (cr, (WfPoint){ width / 2.0, height / 2.0 }, SWATCH_PX / 2.0, GPOINTER_TO_UINT (colour),
               0x808080, 1);
}

static GtkWidget *
make_disc (WfColour colour)
{
  GtkWidget *disc =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_PX, "content-height", SWATCH_PX, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (disc), draw_swatch_cb, GUINT_TO_POINTER (colour), NULL);
  return disc;
}

static void
take_suggestion_cb (WfAutoTracePanel *self, GtkWidget *button)
{
  const WfAutoTraceTool *tool = get_tool (self);
  const GArray *suggestions = tool != NULL ? tool->trace->suggestions : NULL;
  guint index = 0;

  for (GtkWidget *before = button; (before = gtk_widget_get_prev_sibling (before)) != NULL;)
    index++;
  if (suggestions != NULL && index < suggestions->len)
    wf_auto_trace_add_sample (
        tool->trace, wf_picture_transform_to_floor (&tool->trace->transform,
                                                    g_array_index (suggestions, WfBand, index).inside));
}

static void
show_suggestions (WfAutoTracePanel *self, const WfAutoTrace *trace)
{
  const gboolean is_marked = wf_trace_inputs_mark_a_path (trace->inputs);
  GtkWidget *old = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->invitation), !is_marked);
  gtk_widget_set_visible (self->suggestion_box,
                          !is_marked && trace->suggestions != NULL && trace->suggestions->len > 0);
  if (trace->suggestions == self->shown_suggestions || trace->suggestions == NULL)
    return;
  g_clear_pointer (&self->shown_suggestions, g_array_unref);
  self->shown_suggestions = g_array_ref (trace->suggestions);
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->suggestions))) != NULL)
    gtk_box_remove (self->suggestions, old);
  WF_ARRAY_FOREACH (const WfBand, band, trace->suggestions) {
    const WfColour colour = (WfColour) (band->colour.red << 16 | band->colour.green << 8 | band->colour.blue);
    g_autofree char *name = g_strdup_printf (_ ("Trace the Colour #%06X"), colour);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", make_disc (colour), "tooltip-text", name,
                                      "focus-on-click", FALSE, NULL);

    wf_widget_set_label (button, name);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (take_suggestion_cb), self);
    gtk_box_append (self->suggestions, button);
  }
}

static void
remove_sample_cb (WfAutoTracePanel *self, GtkWidget *button)
{
  const WfAutoTraceTool *tool = get_tool (self);
  const guint index =
      (guint) gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));

  if (tool != NULL && index < tool->trace->inputs->colours->len)
    wf_auto_trace_remove_sample (tool->trace, index);
}

static GtkWidget *
make_swatch (WfAutoTracePanel *self, WfColour colour)
{
  g_autofree char *name = g_strdup_printf (_ ("Remove the Colour #%06X"), colour);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "tooltip-text", name, "focus-on-click", FALSE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  gtk_box_append (GTK_BOX (box), make_disc (colour));
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("window-close-symbolic"));
  gtk_button_set_child (GTK_BUTTON (button), box);
  wf_widget_set_label (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (remove_sample_cb), self);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, "halign",
                       GTK_ALIGN_START, NULL);
}

static void
show_swatches (WfAutoTracePanel *self, GArray *colours)
{
  GtkFlowBoxChild *old = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->swatches), colours->len > 0);
  if (colours->len == self->shown_colours->len &&
      (colours->len == 0 ||
       memcmp (colours->data, self->shown_colours->data, colours->len * sizeof (WfColour)) == 0))
    return;
  g_array_append_vals (g_array_set_size (self->shown_colours, 0), colours->data, colours->len);
  while ((old = gtk_flow_box_get_child_at_index (self->swatches, 0)) != NULL)
    gtk_flow_box_remove (self->swatches, GTK_WIDGET (old));
  WF_ARRAY_FOREACH (const WfColour, colour, colours)
    gtk_flow_box_append (self->swatches, make_swatch (self, *colour));
}

static char *
format_length (const WfAutoTrace *trace, double in_picture)
{
  const WfFloor *floor = wf_editor_get_floor (trace->editor);

  return wf_length_to_text (in_picture * wf_picture_transform_get_scale (&trace->transform) *
                                wf_floor_get_scale (floor),
                            wf_editor_get_units (trace->editor), wf_floor_is_calibrated (floor));
}

static void
show_settings (WfAutoTracePanel *self, const WfAutoTrace *trace)
{
  const WfWalkable *found = trace->walkable;
  const double tolerance = found != NULL ? found->tolerance : trace->tolerance;
  const gboolean keeps_walls =
      isnan (trace->gap_widths) && found != NULL && wf_walkable_has_paper_colour (found);
  const double gap_widths = keeps_walls ? 0 : trace->gap_widths;
  g_autofree char *tolerance_text = g_strdup_printf ("%.0f", tolerance);
  g_autofree char *gap_text =
      found != NULL && !isnan (gap_widths) ? format_length (trace, gap_widths * found->path_width) : NULL;

  /* Learnt paths have no tolerance. */
  if (found != NULL || !wf_auto_trace_is_busy (trace))
    gtk_widget_set_visible (self->tolerance_box, found == NULL || found->likelihood == NULL);
  gtk_check_button_set_active (self->tolerance_auto, isnan (trace->tolerance));
  gtk_check_button_set_active (self->gap_auto, isnan (trace->gap_widths));
  if (!isnan (tolerance))
    gtk_adjustment_set_value (self->tolerance, tolerance);
  gtk_adjustment_set_value (self->gap, isnan (gap_widths) ? USUAL_GAP_WIDTHS : gap_widths);
  wf_label_show_text (self->tolerance_value, isnan (tolerance) ? "" : tolerance_text);
  wf_label_show_text (self->gap_value, gap_widths == 0 ? _ ("None") : gap_text != NULL ? gap_text : "");
}

static char *
summarise (const WfAutoTrace *trace)
{
  if (wf_auto_trace_is_busy (trace))
    return g_strdup (trace->is_accepting ? _ ("Adding the paths…") : _ ("Finding the paths…"));
  if (trace->proposal == NULL)
    return g_strdup ("");
  if (!wf_auto_trace_is_offered (trace))
    return g_strjoin (
        " ", trace->fault,
        wf_walkable_has_paper_colour (trace->walkable)
            ? _ ("Take that mark back with Ctrl+Z. A floor plan is better read by its walls.")
            : _ ("Drag along a few paths, and mark what is no path. Or take the last mark back with Ctrl+Z."),
        NULL);

  const guint n_links = trace->proposal->links->len;
  const guint n_junctions = trace->junctions->len;
  g_autofree char *links = g_strdup_printf (ngettext ("%u link", "%u links", n_links), n_links);
  g_autofree char *junctions =
      g_strdup_printf (ngettext ("%u junction", "%u junctions", n_junctions), n_junctions);
  g_autofree char *length = format_length (trace, trace->length);
  guint n_guessed = 0;

  WF_ARRAY_FOREACH (const WfProposedLink, link, trace->proposal->links)
    n_guessed += link->is_guessed ? 1 : 0;

  g_autofree char *guessed = g_strdup_printf (
      ngettext ("%u dashed link is a guess", "%u dashed links are guesses", n_guessed), n_guessed);
  g_autofree char *counts = g_strdup_printf (
      wf_query_count (wf_editor_get_venue (trace->editor), WF_ITEM_LINK, trace->floor, WF_BOX_ALL) > 0
          ? _ ("%s · %s\n%s of path, less what is traced already")
          : _ ("%s · %s\n%s of path"),
      links, junctions, length);

  return g_strjoin ("\n", counts, n_guessed > 0 ? guessed : NULL, NULL);
}

static gboolean poll_cb (gpointer data);

static void
refresh (WfAutoTracePanel *self)
{
  const WfAutoTraceTool *tool = wf_auto_trace_tool_get (self->editor);

  gtk_widget_set_visible (GTK_WIDGET (self), tool != NULL);
  if (tool == NULL)
    return;

  const WfAutoTrace *trace = tool->trace;
  const gboolean is_busy = wf_auto_trace_is_busy (trace);
  g_autofree char *summary = summarise (trace);

  self->is_refreshing = TRUE;
  wf_label_show_text (self->no_picture, wf_auto_trace_tool_explain_no_picture (tool));
  gtk_widget_set_visible (self->no_picture_box, trace->picture == NULL);
  gtk_widget_set_visible (self->controls, trace->picture != NULL);
  gtk_toggle_button_set_active (self->mode_buttons[tool->mode], TRUE);
  gtk_widget_set_visible (self->brush_box,
                          tool->mode == WF_AUTO_TRACE_ADD || tool->mode == WF_AUTO_TRACE_ERASE);
  gtk_adjustment_set_value (self->brush, tool->brush_px);
  gtk_widget_set_visible (self->region_button, trace->inputs->region->len > 0);
  gtk_widget_set_visible (self->read_button,
                          wf_picture_reading_get_plan (wf_editor_get_reading (self->editor)) != NULL);
  show_suggestions (self, trace);
  show_swatches (self, trace->inputs->colours);
  show_settings (self, trace);
  wf_label_show_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_busy);
  gtk_progress_bar_set_fraction (self->progress, wf_auto_trace_get_progress (trace));
  gtk_widget_set_sensitive (self->accept_button, wf_auto_trace_can_accept (trace));
  self->is_refreshing = FALSE;
  if (is_busy && self->timer == 0)
    self->timer = g_timeout_add (POLL_MS, poll_cb, self);
}

static gboolean
poll_cb (gpointer data)
{
  WfAutoTracePanel *self = data;

  self->timer = 0;
  refresh (self);
  return G_SOURCE_REMOVE;
}

static void
mode_toggled_cb (WfAutoTracePanel *self, GtkToggleButton *button)
{
  WfAutoTraceTool *tool = get_tool (self);

  for (WfAutoTraceMode mode = 0; tool != NULL && mode < WF_N_AUTO_TRACE_MODES; mode++) {
    if (button == self->mode_buttons[mode] && gtk_toggle_button_get_active (button))
      wf_auto_trace_tool_set_mode (tool, mode);
  }
}

static void
brush_changed_cb (WfAutoTracePanel *self)
{
  if (get_tool (self) != NULL)
    wf_auto_trace_tool_set_brush (get_tool (self), gtk_adjustment_get_value (self->brush));
}

/* Moving a slider takes it off automatic. */
static double
read_setting (GtkAdjustment *slider, GtkCheckButton *automatic, gpointer changed)
{
  return changed == automatic && gtk_check_button_get_active (automatic) ? NAN
                                                                         : gtk_adjustment_get_value (slider);
}

static void
tolerance_changed_cb (WfAutoTracePanel *self, gpointer changed)
{
  if (get_tool (self) != NULL)
    wf_auto_trace_set_tolerance (get_tool (self)->trace,
                                 read_setting (self->tolerance, self->tolerance_auto, changed));
}

static void
gap_changed_cb (WfAutoTracePanel *self, gpointer changed)
{
  if (get_tool (self) != NULL)
    wf_auto_trace_set_gap (get_tool (self)->trace, read_setting (self->gap, self->gap_auto, changed));
}

static void
clear_region_cb (WfAutoTracePanel *self)
{
  if (get_tool (self) != NULL)
    wf_auto_trace_set_region (get_tool (self)->trace, (WfRing){ NULL, 0 });
}

static void
accept_cb (WfAutoTracePanel *self)
{
  if (get_tool (self) != NULL)
    wf_auto_trace_accept (get_tool (self)->trace);
}

static void
wf_auto_trace_panel_dispose (GObject *object)
{
  WfAutoTracePanel *self = WF_AUTO_TRACE_PANEL (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->shown_colours, g_array_unref);
  g_clear_pointer (&self->shown_suggestions, g_array_unref);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (wf_auto_trace_panel_parent_class)->dispose (object);
}

static void
wf_auto_trace_panel_class_init (WfAutoTracePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wf_auto_trace_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/auto-trace-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, no_picture_box);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, no_picture);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, controls);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, modes);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, invitation);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, suggestion_box);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, suggestions);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, swatches);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, tolerance_box);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, brush_box);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, brush);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, region_button);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, tolerance);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, tolerance_value);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, tolerance_auto);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, gap);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, gap_value);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, gap_auto);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, progress);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, read_button);
  gtk_widget_class_bind_template_child (widget_class, WfAutoTracePanel, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, brush_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, tolerance_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, gap_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_region_cb);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
}

static void
wf_auto_trace_panel_init (WfAutoTracePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown_colours = WF_ARRAY_NEW (WfColour);
  for (WfAutoTraceMode mode = 0; mode < WF_N_AUTO_TRACE_MODES; mode++) {
    GtkWidget *button = wf_captioned_toggle_new (modes[mode].icon_name, _ (modes[mode].label));

    self->mode_buttons[mode] = GTK_TOGGLE_BUTTON (button);
    gtk_toggle_button_set_group (self->mode_buttons[mode], mode > 0 ? self->mode_buttons[0] : NULL);
    gtk_widget_set_tooltip_text (button, _ (modes[mode].tooltip));
    wf_widget_set_label (button, _ (modes[mode].tooltip));
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (mode_toggled_cb), self);
    gtk_box_append (self->modes, button);
  }
}

GtkWidget *
wf_auto_trace_panel_new (WfEditor *editor)
{
  WfAutoTracePanel *self = g_object_new (WF_TYPE_AUTO_TRACE_PANEL, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
