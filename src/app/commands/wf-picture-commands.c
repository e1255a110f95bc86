#include "app/commands/wf-picture-commands.h"

#include <glib/gi18n.h>

#include "app/dialogs/wf-picture-loader.h"
#include "app/editor/wf-tool.h"
#include "app/state/wf-pictures.h"
#include "app/state/wf-view.h"
#include "render/map/wf-paint-picture.h"
#include "venue/edit/wf-refit.h"
#include "venue/model/wf-query.h"

static gboolean
is_missing (const WfFloor *floor)
{
  return floor->picture.path != NULL && !g_file_test (floor->picture.path, G_FILE_TEST_EXISTS);
}

static guint
count_missing (const WfVenue *venue)
{
  guint n = 0;

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR)
    n += is_missing (floor) ? 1 : 0;
  return n;
}

/* Pictures that went missing together are most likely found together. */
static void
relink_missing (WfVenue *venue, const char *old_path, const char *new_path)
{
  g_autofree char *folder = g_path_get_dirname (new_path);

  if (old_path == NULL || g_file_test (old_path, G_FILE_TEST_EXISTS))
    return;
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    if (!is_missing (floor))
      continue;

    g_autofree char *name = g_path_get_basename (floor->picture.path);
    g_autofree char *beside = g_build_filename (folder, name, NULL);
    WfFloor relinked = *floor;

    relinked.picture.path = g_str_equal (floor->picture.path, old_path) ? new_path : beside;
    if (g_file_test (relinked.picture.path, G_FILE_TEST_EXISTS))
      wf_venue_put (venue, WF_ITEM_FLOOR, &relinked);
  }
}

void
wf_command_set_picture (WfEditor *editor, const WfFloorPicture *placement, const char *label)
{
  WfVenue *venue = wf_editor_begin (editor, label);
  WfFloor floor = *wf_editor_get_floor (editor);
  const char *old_path = floor.picture.path;

  floor.picture = *placement;
  wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
  if (placement->path != NULL)
    relink_missing (venue, old_path, placement->path);
  wf_document_commit (editor->document);
}

void
wf_command_replace_picture (WfEditor *editor, const WfFloorPicture *fresh, WfPicture *picture)
{
  const WfFloorPicture *stored = &wf_editor_get_floor (editor)->picture;
  WfPicture *shown = wf_editor_peek_picture (editor);

  /* Where the old picture's size was never written down and it is gone, this is taken to be the same one. */
  const WfFloorPicture old = wf_placement_complete (stored, shown != NULL ? shown : picture);
  const WfBox extent = wf_floor_get_extent (editor->venue, editor->floor, shown);
  const gboolean is_bare = wf_box_is_empty (wf_query_bounds (editor->venue, editor->floor));

  wf_pictures_add (editor->pictures, fresh, picture);
  if (old.path != NULL && wf_refit_has_same_shape (fresh, &old)) {
    const WfFloorPicture placed = wf_refit_over (fresh, &old);

    const guint n_missing = count_missing (editor->venue);

    wf_command_set_picture (editor, &placed, _ ("Replace Picture"));

    const guint n_found = n_missing - MIN (count_missing (editor->venue), n_missing);

    if (n_found > 0)
      wf_editor_report (editor, ngettext ("%u picture found", "%u pictures found", n_found), n_found);
    else
      wf_editor_report (editor, _ ("Picture replaced. If it is out of line, use Fit Picture"));
  } else if (is_bare && (old.path == NULL || !wf_floor_is_calibrated (wf_editor_get_floor (editor)))) {
    wf_command_set_picture (editor, fresh, _ ("Replace Picture"));
    wf_view_fit (editor);
  } else {
    const WfFloorPicture placed = wf_refit_within (fresh, extent);

    wf_refit_tool_start (editor, &placed);
  }
}

static void
picture_ready_cb (gpointer editor, const WfFloorPicture *pages, guint n_pages, WfPicture *picture)
{
  wf_command_replace_picture (editor, &pages[0], picture);
}

static const WfPictureUse as_replacement = { picture_ready_cb };

void
wf_command_choose_picture (WfEditor *editor)
{
  wf_picture_loader_choose (editor->picture_loader, _ ("Choose the Floor’s Picture"),
                            wf_editor_get_nearby_file (editor), &as_replacement, editor);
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
  wf_command_set_picture (editor, &wf_default_floor.picture, _ ("Remove Picture"));
}
