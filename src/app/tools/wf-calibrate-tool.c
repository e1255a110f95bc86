#include <glib/gi18n.h>

#include "app/dialogs/wf-prompt.h"
#include "app/tools/wf-points-tool.h"
#include "app/widgets/wf-widgets.h"
#include "base/wf-error.h"
#include "venue/edit/wf-calibration.h"

typedef struct {
  WfId floor;
  WfPoint points[2];
  GtkEditable *distance;
  GtkDropDown *unit;
} Question;

static gboolean
apply (gpointer data, WfVenue *venue, GError **error)
{
  const Question *question = data;
  const char *text = gtk_editable_get_text (question->distance);
  double metres = 0;

  if (!wf_length_parse (text, gtk_drop_down_get_selected (question->unit), &metres))
    return *text != '\0' &&
           wf_fail (error, WF_ERROR_INVALID, _ ("Type a length, such as 12.5, 700 m or 30 ft"));
  return wf_calibration_set_scale (venue, question->floor, question->points, metres, error);
}

/* A step of its own, so that Undo takes back the guess and keeps the measurement. */
static void
share_scale (WfEditor *editor, WfId floor)
{
  const guint n = wf_calibration_share_scale (wf_editor_begin (editor, _ ("Share Scale")), floor);

  if (wf_document_commit (editor->document))
    wf_editor_report (editor,
                      ngettext ("%u other floor of the same size got this scale",
                                "%u other floors of the same size got this scale", n),
                      n);
}

static void
closed (WfEditor *editor, gpointer data, gboolean applied)
{
  wf_points_tool_leave (editor, data, applied);
  if (applied)
    share_scale (editor, ((Question *) data)->floor);
}

static void
ask (const WfPointsTool *self)
{
  WfEditor *editor = self->tool.editor;
  const WfPromptSpec spec = {
    _ ("Calibrate"), _ ("How far apart are the two points in reality?"), _ ("C_alibrate"), apply, closed,
  };
  Question *question = g_new (Question, 1);
  WfPrompt *prompt = wf_prompt_new (editor, &spec, question);
  GtkWidget *unit = gtk_drop_down_new_from_strings ((const char *[]){ _ ("metres"), _ ("feet"), NULL });

  *question = (Question){
    editor->floor,
    { self->points[0], self->points[1] },
    wf_prompt_add_entry (prompt, _ ("Distance"), NULL),
    GTK_DROP_DOWN (unit),
  };
  gtk_editable_set_max_width_chars (question->distance, 8);
  gtk_drop_down_set_selected (question->unit, editor->units);
  wf_widget_set_label (unit, _ ("Unit"));
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (question->distance))), unit);
  wf_prompt_run (prompt);
}

static void
click (WfTool *tool)
{
  wf_points_tool_take_pair ((WfPointsTool *) tool, ask);
}

static const char *
hint (WfTool *tool)
{
  const guint n_points = ((WfPointsTool *) tool)->n;

  if (n_points == 0)
    return _ ("Click one end of something whose length you know");
  return n_points == 1 ? _ ("Click its other end") : _ ("Type the distance between the two points");
}

const WfToolOps wf_calibrate_tool = {
  .id = "calibrate",
  .cursor = "crosshair",
  .size = sizeof (WfPointsTool),
  .click = click,
  .key = wf_points_tool_key,
  .cancel = wf_points_tool_restart,
  .draw = wf_points_tool_draw,
  .hint = hint,
};
