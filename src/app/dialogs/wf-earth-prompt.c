#include "app/dialogs/wf-earth-prompt.h"

#include <glib/gi18n.h>

#include "app/dialogs/wf-prompt.h"
#include "base/wf-error.h"
#include "venue/edit/wf-calibration.h"
#include "venue/model/wf-floor.h"

#define SCALE_TOLERANCE 0.05

typedef struct {
  WfId floor;
  WfPoint points[2];
  GtkEditable *entries[2];
} Question;

static gboolean
apply (gpointer data, WfVenue *venue, GError **error)
{
  const Question *question = data;
  WfLatLon positions[2];

  for (int i = 0; i < 2; i++) {
    const char *text = gtk_editable_get_text (question->entries[i]);

    if (*text == '\0' || !wf_lat_lon_parse (text, &positions[i], error))
      return FALSE;
  }

  const double old_scale = wf_venue_get_floor (venue, question->floor)->scale;

  if (!wf_calibration_place_on_earth (venue, question->floor, question->points, positions, error))
    return FALSE;

  const double ratio = wf_venue_get_floor (venue, question->floor)->scale / old_scale;

  if (fabs (ratio - 1) > SCALE_TOLERANCE)
    wf_fail (error, WF_ERROR_INVALID,
             _ ("This disagrees with the calibration: every length would be multiplied by %.3g."), ratio);
  return TRUE;
}

static void
closed (WfEditor *editor, gpointer data, gboolean applied)
{
  const Question *question = data;
  const double metres = wf_point_distance (question->points[0], question->points[1]) *
                        wf_floor_get_scale (wf_editor_get_floor (editor));
  g_autofree char *length = wf_length_to_text (metres, wf_editor_get_units (editor), TRUE);

  wf_editor_leave_tool (editor);
  if (applied)
    wf_editor_report (editor, _ ("Placed on the Earth, with the two points %s apart"), length);
}

void
wf_earth_prompt_run (GtkWindow *parent, WfEditor *editor, const WfPoint points[2])
{
  const WfPromptSpec spec = {
    _ ("Place on the Earth"),
    _ ("Give each point’s latitude and longitude. This also sets the scale and north."),
    _ ("_Place"),
    apply,
    closed,
  };
  Question *question = g_new (Question, 1);
  WfPrompt *prompt = wf_prompt_new (parent, editor, &spec, question);

  *question = (Question){ wf_editor_get_floor_id (editor), { points[0], points[1] } };
  question->entries[0] = wf_prompt_add_entry (prompt, _ ("Point 1"), "52.51628, 13.37770");
  question->entries[1] = wf_prompt_add_entry (prompt, _ ("Point 2"), NULL);
  wf_prompt_run (prompt);
}
