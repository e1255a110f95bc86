#include "app/wf-picture-load.h"

WfPictureLoad *
wf_picture_load_new (const char *path, int page)
{
  return g_memdup2 (&(WfPictureLoad){ g_strdup (path), page }, sizeof (WfPictureLoad));
}

void
wf_picture_load_free (gpointer self)
{
  WfPictureLoad *load = self;

  g_clear_pointer (&load->picture, wf_picture_unref);
  g_free (load->path);
  g_free (load);
}

gboolean
wf_picture_load_run (gpointer self, WfProgress *progress, GError **error)
{
  WfPictureLoad *load = self;

  load->picture = wf_picture_load (load->path, load->page, progress, error);
  return load->picture != NULL;
}

WfFloorPicture
wf_picture_get_own_placement (const WfPicture *picture, const char *path, int page)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);

  return (WfFloorPicture){ path, page, info->width, info->height };
}
