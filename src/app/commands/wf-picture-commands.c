#include "app/commands/wf-picture-commands.h"

#include <glib/gi18n.h>

#include "app/editor/wf-floor-picture.h"
#include "app/tools/wf-refit-tool.h"
#include "render/map/wf-paint-picture.h"
#include "venue/edit/wf-refit.h"
#include "venue/model/wf-query.h"

void
wf_command_replace_picture (WfEditor *editor, const WfFloorPicture *fresh, WfPicture *picture)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const WfFloorPicture *stored = &wf_editor_get_floor (editor)->picture;
  WfPicture *shown = wf_editor_peek_picture (editor);

  /* If the old picture is missing and the file never gave its size, it is assumed to have been the size of
   * the new one. */
  const WfFloorPicture old = wf_placement_complete (stored, shown != NULL ? shown : picture);
  const WfBox extent = wf_floor_get_extent (venue, wf_editor_get_floor_id (editor), shown);
  const gboolean is_bare = wf_box_is_empty (wf_query_bounds (venue, wf_editor_get_floor_id (editor)));

  wf_pictures_add (wf_editor_get_pictures (editor), fresh, picture);
  if (old.path != NULL && wf_refit_has_same_shape (fresh, &old)) {
    const WfFloorPicture placed = wf_refit_over (fresh, &old);

    const guint n_missing = wf_floor_picture_count_missing (venue);

    wf_floor_picture_set (editor, &placed, _ ("Replace Picture"));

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

    wf_refit_tool_start (editor, &placed);
  }
}

void
wf_command_choose_picture (WfEditor *editor)
{
  wf_editor_request_dialog (editor, (WfDialogRequest){ WF_DIALOG_REPLACE_PICTURE });
}

void
wf_command_refit_picture (WfEditor *editor)
{
  const WfFloorPicture *stored = &wf_editor_get_floor (editor)->picture;
  WfPicture *picture = wf_editor_peek_picture (editor);
  const WfFloorPicture placed = wf_placement_complete (stored, picture);

  if (picture != NULL)
    wf_refit_tool_start (editor, &placed);
  else
    wf_editor_say (editor, _ ("The picture is not loaded"));
}

void
wf_command_remove_picture (WfEditor *editor)
{
  wf_floor_picture_set (editor, &wf_default_floor.picture, _ ("Remove Picture"));
}
