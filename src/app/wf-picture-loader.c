#include "app/wf-picture-loader.h"

#include <glib/gi18n.h>

#include "app/wf-dialogs.h"
#include "base/wf-path.h"

struct WfPictureLoader {
  GtkWindow *window;
  WfBusy *busy;
  WfJob *job;
};

typedef struct {
  char *path;
  int page;
  WfPicture *picture;
  WfPictureFunc ready;
  GWeakRef owner;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_clear_pointer (&load->picture, wf_picture_unref);
  g_weak_ref_clear (&load->owner);
  g_free (load->path);
  g_free (load);
}

static gboolean
load_run (gpointer work, WfProgress *progress, GError **error)
{
  Load *load = work;

  load->picture = wf_picture_load (load->path, load->page, progress, error);
  return load->picture != NULL;
}

static void
load_done (gpointer data, gpointer work, const GError *error)
{
  const WfPictureLoader *self = data;
  Load *load = work;

  if (error != NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      wf_dialog_tell (self->window, _ ("Could Not Open the Picture"), error->message);
    return;
  }

  g_autoptr (GObject) owner = g_weak_ref_get (&load->owner);
  const WfPictureInfo *info = wf_picture_get_info (load->picture);

  if (owner != NULL)
    load->ready (owner, &(WfFloorPicture){ load->path, load->page, info->width, info->height },
                 load->picture);
}

static const WfJobOps load_ops = { load_run, load_done, load_free };

WfPictureLoader *
wf_picture_loader_new (GtkWindow *window, WfBusy *busy)
{
  WfPictureLoader *self = g_new (WfPictureLoader, 1);

  *self = (WfPictureLoader){ window, busy, wf_job_new (&load_ops, self) };
  return self;
}

void
wf_picture_loader_free (WfPictureLoader *self)
{
  wf_job_close (self->job);
  g_free (self);
}

void
wf_picture_loader_load (WfPictureLoader *self, const char *path, WfPictureFunc ready, gpointer owner)
{
  Load *load = g_new0 (Load, 1);

  load->path = wf_path_resolve_folder (path);
  load->page = 1;
  load->ready = ready;
  g_weak_ref_init (&load->owner, owner);
  wf_job_submit (self->job, load);
  wf_busy_watch (self->busy, self->job, _ ("Opening the picture…"), WF_BUSY_CANCELLABLE);
}

void
wf_picture_loader_cancel (WfPictureLoader *self)
{
  wf_job_cancel (self->job);
}
