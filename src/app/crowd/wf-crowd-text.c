#include "app/crowd/wf-crowd-text.h"

#include <glib/gi18n.h>

#include "render/map/wf-paint-crowd.h"

char *
wf_crowd_text_format_time (const WfPlayback *playback, double seconds)
{
  /* The simulation ends on a whole time step, a moment after a lone walker arrives, so the time is capped at
   * the route's. */
  const double whole = round (
      wf_playback_is_group (playback) ? seconds : MIN (seconds, playback->query->trip->route->seconds));
  const double minutes = floor (whole / 60);

  if (!wf_playback_is_calibrated (playback))
    return g_strdup_printf (_ ("%.*f%%"), 0, playback->length_s > 0 ? 100 * seconds / playback->length_s : 0);
  if (minutes < 60)
    return g_strdup_printf ("%.0f:%02.0f", minutes, fmod (whole, 60));
  return g_strdup_printf ("%.0f:%02.0f:%02.0f", floor (minutes / 60), fmod (minutes, 60), fmod (whole, 60));
}

static char *
describe_outcome (const WfPlayback *playback)
{
  g_autofree char *first = wf_crowd_text_format_time (playback, playback->outcome->result.first_seconds);
  g_autofree char *last = wf_crowd_text_format_time (playback, playback->outcome->result.last_seconds);

  return g_markup_printf_escaped (playback->outcome->holdups->len > 0
                                      ? _ ("First arrived at <b>%s</b>, last at <b>%s</b>")
                                      : _ ("First arrived at <b>%s</b>, last at <b>%s</b>, with no hold-ups"),
                                  first, last);
}

/* The dots have the colours that walkers have on the map. */
static char *
describe_group (const WfCrowd *crowd)
{
  guint counts[WF_WALKER_ARRIVED + 1] = { 0 };

  for (guint i = 0; i < wf_crowd_get_n_people (crowd); i++)
    counts[wf_crowd_get_walker (crowd, i).state]++;

  g_autofree char *moving =
      g_strdup_printf (_ ("%u moving"), counts[WF_WALKER_WALKING] + counts[WF_WALKER_RIDING]);
  g_autofree char *held_up = g_strdup_printf (_ ("%u held up"), counts[WF_WALKER_HELD_UP]);
  g_autofree char *arrived = g_strdup_printf (_ ("%u arrived"), counts[WF_WALKER_ARRIVED]);
  g_autofree char *waiting = g_strdup_printf (_ ("%u to set out"), counts[WF_WALKER_NOT_STARTED]);

  return g_markup_printf_escaped ("○ %s  <span color='#%06x'>●</span> %s  <span color='#%06x'>●</span> %s  "
                                  "<span color='#%06x'>●</span> %s",
                                  waiting, WF_COLOUR_WALKING, moving, WF_COLOUR_HELD_UP, held_up,
                                  WF_COLOUR_ARRIVED, arrived);
}

char *
wf_crowd_text_describe (const WfPlayback *playback)
{
  if (playback->crowd == NULL)
    return g_markup_escape_text (_ ("Setting out…"), -1);
  if (!wf_playback_is_group (playback))
    return g_markup_escape_text (wf_route_query_get_step (playback->query, playback->step)->step->text, -1);
  return wf_playback_is_over (playback) ? describe_outcome (playback) : describe_group (playback->crowd);
}
