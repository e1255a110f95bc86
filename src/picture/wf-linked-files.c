#include "picture/wf-linked-files.h"

#include "picture/wf-embedded.h"
#include "picture/wf-picture-format.h"
#include "picture/wf-svg-text.h"

static gboolean
links_to (const char *picture_path, const char *path)
{
  const WfPictureFormat *format = wf_picture_format_sniff (picture_path, NULL);
  g_autoptr (GString) text = format != NULL && format->open_drawing == wf_drawing_open_svg
                                 ? wf_svg_text_read (picture_path, NULL)
                                 : NULL;
  g_autoptr (GFile) base = g_file_new_for_path (picture_path);

  return text != NULL && wf_embedded_svg_links_to (text->str, base, path);
}

gboolean
wf_linked_files_contain (const WfVenue *venue, const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    if (floor->picture.path != NULL && links_to (floor->picture.path, path))
      return TRUE;
  }
  return FALSE;
}
