#include "app/dialogs/wf-calibrate-prompt.h"

#include <glib/gi18n.h>

#include "app/dialogs/wf-prompt.h"
#include "app/widgets/wf-widgets.h"
#include "base/wf-error.h"
#include "venue/edit/wf-calibration.h"

typedef struct {
  WfId floor;
  WfPoint points[2];
  GtkEditable *distance;
  GtkDropDown *unit;
  gboolean is_one_of_several;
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
  if (question->is_one_of_several)
    return wf_calibration_add_distance (venue, question->floor, question->points, metres, error);
  return wf_calibration_set_scale (venue, question->floor, question->points, metres, error);
}

/* Gives the scale to other floors of the same size. That is a guess, so it is a separate undo step. */
static void
share_scale (WfEditor *editor, WfId floor)
{
  const guint n = wf_calibration_share_scale (wf_editor_begin (editor, _ ("Share Scale")), floor);

  if (wf_editor_commit (editor))
    wf_editor_report (editor,
                      ngettext ("%u other floor of the same size got this scale",
                                "%u other floors of the same size got this scale", n),
                      n);
}

static void
closed (WfEditor *editor, gpointer data, gboolean applied)
{
  if (((Question *) data)->is_one_of_several) {
    wf_editor_cancel_tool (editor);
    return;
  }
  wf_editor_leave_tool (editor);
  if (applied)
    share_scale (editor, ((Question *) data)->floor);
}

void
wf_calibrate_prompt_run (GtkWindow *parent, WfEditor *editor, const WfPoint points[2],
                         gboolean is_one_of_several)
{
  const WfPromptSpec spec = {
    is_one_of_several ? _ ("Add Distance") : _ ("Calibrate"),
    _ ("How far apart are the two points in reality?"),
    is_one_of_several ? _ ("_Add") : _ ("C_alibrate"),
    apply,
    closed,
  };
  Question *question = g_new (Question, 1);
  WfPrompt *prompt = wf_prompt_new (parent, editor, &spec, question);
  GtkWidget *unit = gtk_drop_down_new_from_strings ((const char *[]){ _ ("metres"), _ ("feet"), NULL });

  *question = (Question){
    wf_editor_get_floor_id (editor),
    { points[0], points[1] },
    wf_prompt_add_entry (prompt, _ ("Distance"), NULL),
    GTK_DROP_DOWN (unit),
    is_one_of_several,
  };
  gtk_editable_set_max_width_chars (question->distance, 8);
  gtk_drop_down_set_selected (question->unit, wf_editor_get_units (editor));
  wf_widget_set_label (unit, _ ("Unit"));
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (question->distance))), unit);
  wf_prompt_run (prompt);
}
