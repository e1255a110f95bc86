#include "app/editor/wf-floor-picture.h"

static gboolean
is_missing (const WfFloor *floor)
{
  return floor->picture.path != NULL && !g_file_test (floor->picture.path, G_FILE_TEST_EXISTS);
}

guint
wf_floor_picture_count_missing (const WfVenue *venue)
{
  guint n = 0;

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR)
    n += is_missing (floor) ? 1 : 0;
  return n;
}

/* Pictures that went missing together have usually moved together, so the others are looked for in the new
 * one's folder. */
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
wf_floor_picture_set (WfEditor *editor, const WfFloorPicture *placement, const char *label)
{
  WfVenue *venue = wf_editor_begin (editor, label);
  WfFloor floor = *wf_editor_get_floor (editor);
  const char *old_path = floor.picture.path;

  floor.picture = *placement;
  wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
  if (placement->path != NULL)
    relink_missing (venue, old_path, placement->path);
  wf_editor_commit (editor);
}
