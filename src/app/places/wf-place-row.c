#include "app/places/wf-place-row.h"

#include <glib/gi18n.h>

#include "route/places/wf-place-code.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define MAX_NEAR_M 150.0

void
wf_place_row_describe (WfListRow *row, const WfVenue *venue, WfId place)
{
  const WfPlace *found = wf_venue_get_place (venue, place);

  if (found == NULL)
    return;
  wf_list_row_set_category (row, found->category);
  row->title = wf_place_dup_title (found);
  if (found->access.n == 0)
    row->subtitle = g_strdup (_ ("Not tied to a path"));
  else if (wf_venue_count (venue, WF_ITEM_FLOOR) > 1)
    row->subtitle = g_strdup (wf_floor_get_label (wf_venue_get_floor (venue, found->floor)));
}

static gboolean
has_other_name_cb (const void *other, gpointer place)
{
  return other == NULL || g_strcmp0 (((const WfPlace *) other)->name, ((const WfPlace *) place)->name) != 0;
}

/* The nearby place must differ in name and category, since one entrance does not help to tell two others
 * apart. */
static gboolean
is_nearby_place_cb (const void *other, gpointer place)
{
  const char *category = ((const WfPlace *) place)->category;

  return has_other_name_cb (other, place) &&
         (category == NULL || g_strcmp0 (((const WfPlace *) other)->category, category) != 0);
}

void
wf_place_row_tell_apart (WfListRow *row, const WfVenue *venue, WfId place, WfId above, WfId below)
{
  gpointer found = (gpointer) wf_venue_get_place (venue, place);

  if (found == NULL || (has_other_name_cb (wf_venue_get_place (venue, above), found) &&
                        has_other_name_cb (wf_venue_get_place (venue, below), found)))
    return;

  const WfPlace *own = found;
  const WfPlace *near =
      wf_query_nearest (venue, WF_ITEM_PLACE, own->floor, own->at,
                        MAX_NEAR_M / wf_floor_guess_scale (venue, own->floor), is_nearby_place_cb, found);

  if (near == NULL)
    return;

  g_autofree char *earlier = row->subtitle;

  row->subtitle = earlier != NULL ? g_strdup_printf (_ ("%s, near %s"), earlier, wf_place_get_label (near))
                                  : g_strdup_printf (_ ("Near %s"), wf_place_get_label (near));
}

void
wf_place_row_add_time (WfListRow *row, const WfEditor *editor, WfId place)
{
  WfRouteSession *route_session = wf_editor_get_route_session (editor);
  const WfStop start = wf_route_session_get_stop (route_session, 0);
  const WfStop end = { WF_STOP_PLACE, place };
  g_autoptr (WfRoute) route = NULL;

  if (!wf_stop_exists (&end, wf_editor_get_venue (editor)) ||
      !wf_route_session_look_up (route_session, &end, &route))
    return;
  if (wf_stop_equal (&start, &end))
    row->trailing = g_strdup (_ ("Start"));
  else if (route == NULL)
    row->trailing = g_strdup (_ ("No route"));
  else if (route->calibrated)
    row->trailing = wf_duration_to_text (route->seconds);
}

void
wf_place_row_show (WfEditor *editor, WfId place)
{
  const WfPlace *found = wf_venue_get_place (wf_editor_get_venue (editor), place);

  if (found == NULL)
    return;
  wf_view_reveal (wf_editor_get_view (editor), found->floor, wf_box_around (found->at, 0));
  wf_editor_select (editor, (WfRef){ WF_ITEM_PLACE, place });
}
