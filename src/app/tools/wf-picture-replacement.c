#include "app/tools/wf-picture-replacement.h"

#include <glib/gi18n.h>

#include "app/editor/wf-floor-picture.h"
#include "app/tools/wf-refit-tool.h"
#include "render/map/wf-paint-picture.h"
#include "venue/edit/wf-refit.h"
#include "venue/model/wf-query.h"

#define REPLACEMENT_KEY "wf-last-replacement"

/* The last picture to take another's place unfitted. Fit Picture shows the old one, which the graph was drawn
 * on. The paths are the venue's. */
typedef struct {
  WfId floor;
  WfFloorPicture old, fresh;
} Replacement;

static gboolean
is_same_page (const WfFloorPicture *a, const WfFloorPicture *b)
{
  return g_strcmp0 (a->path, b->path) == 0 && a->page == b->page;
}

void
wf_picture_replacement_start (WfEditor *editor, const WfFloorPicture *fresh, WfPicture *picture)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const WfFloorPicture *stored = &wf_editor_get_floor (editor)->picture;
  WfPicture *shown = wf_editor_peek_picture (editor);

  /* If the old picture is missing and the file never gave its size, it is assumed to have been the size of
   * the new one. */
  const WfFloorPicture old = wf_placement_complete (stored, shown != NULL ? shown : picture);
  const WfBox extent = wf_floor_get_extent (venue, wf_editor_get_floor_id (editor), shown);
  const gboolean is_bare = wf_box_is_empty (wf_query_bounds (venue, wf_editor_get_floor_id (editor)));

  /* If the file was overwritten, the old picture is gone. */
  const gboolean can_show_old = shown != NULL && !is_same_page (fresh, &old);

  wf_pictures_add (wf_editor_get_pictures (editor), fresh, picture);
  if (old.path != NULL && wf_refit_has_same_shape (fresh, &old)) {
    const WfFloorPicture placed = wf_refit_over (fresh, &old);

    const guint n_missing = wf_floor_picture_count_missing (venue);

    wf_floor_picture_set (editor, &placed, _ ("Replace Picture"));

    const Replacement replacement = { wf_editor_get_floor_id (editor), old,
                                      wf_editor_get_floor (editor)->picture };

    g_object_set_data_full (G_OBJECT (editor), REPLACEMENT_KEY,
                            can_show_old ? g_memdup2 (&replacement, sizeof replacement) : NULL, g_free);

    const guint n_found = n_missing - MIN (wf_floor_picture_count_missing (venue), n_missing);

    if (n_found > 0)
      wf_editor_report (editor, ngettext ("%u picture found", "%u pictures found", n_found), n_found);
    else
      wf_editor_report (editor, _ ("Picture replaced. If it is out of line, use Fit Picture"));
  } else if (is_bare && (old.path == NULL || !wf_floor_is_calibrated (wf_editor_get_floor (editor)))) {
    wf_floor_picture_set (editor, fresh, _ ("Replace Picture"));
    wf_view_fit (wf_editor_get_view (editor));
  } else {
    const WfFloorPicture placed = wf_refit_within (fresh, extent);

    wf_refit_tool_start (editor, &placed, can_show_old ? &old : NULL);
  }
}

void
wf_picture_replacement_refit (WfEditor *editor)
{
  const WfFloorPicture *stored = &wf_editor_get_floor (editor)->picture;
  WfPicture *picture = wf_editor_peek_picture (editor);
  const WfFloorPicture placed = wf_placement_complete (stored, picture);
  const Replacement *last = g_object_get_data (G_OBJECT (editor), REPLACEMENT_KEY);
  const gboolean was_replaced =
      last != NULL && last->floor == wf_editor_get_floor_id (editor) && is_same_page (stored, &last->fresh);

  if (picture != NULL)
    wf_refit_tool_start (editor, &placed, was_replaced ? &last->old : NULL);
  else
    wf_editor_say (editor, _ ("The picture is not loaded"));
}
