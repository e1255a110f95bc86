#include "app/state/wf-picture-load.h"

#include "base/wf-array.h"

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

WfPagesProbe *
wf_pages_probe_new (const char *path, const GArray *numbers)
{
  WfPagesProbe *self = g_new (WfPagesProbe, 1);

  *self = (WfPagesProbe){ g_strdup (path), WF_ARRAY_NEW (WfFloorPicture) };
  WF_ARRAY_FOREACH (const int, number, numbers) {
    const WfFloorPicture page = { self->path, *number };

    g_array_append_val (self->pages, page);
  }
  return self;
}

void
wf_pages_probe_free (gpointer self)
{
  WfPagesProbe *probe = self;

  g_array_unref (probe->pages);
  g_free (probe->path);
  g_free (probe);
}

gboolean
wf_pages_probe_run (gpointer self, WfProgress *progress, GError **error)
{
  const WfPagesProbe *probe = self;

  WF_ARRAY_FOREACH (WfFloorPicture, page, probe->pages) {
    WfPictureInfo info;

    if (wf_progress_cancelled (progress, error) || !wf_picture_probe (page->path, page->page, &info, error))
      return FALSE;
    page->width = info.width;
    page->height = info.height;
  }
  return TRUE;
}

WfFloorPicture
wf_picture_get_own_placement (const WfPicture *picture, const char *path, int page)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);

  return (WfFloorPicture){ path, page, info->width, info->height };
}
