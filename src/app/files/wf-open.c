#include <glib/gi18n.h>

#include "app/files/wf-recent.h"
#include "app/state/wf-pictures.h"
#include "app/system/wf-file-etag.h"
#include "app/system/wf-install.h"
#include "app/system/wf-workers.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/window/wf-window-private.h"
#include "base/wf-error.h"
#include "formats/wf-formats.h"
#include "formats/wf-overwrite.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/file/wf-venue-file.h"

typedef struct {
  char *path;
  char *etag;
  WfVenue *venue;
  WfGazetteer *gazetteer;
  char *warning;
  gboolean is_import; /* With neither this nor a venue, it is a picture. */
} Opening;

static void
adopt_editor (WfWindow *self, gpointer editor)
{
  const char *warning = g_object_get_data (editor, "warning");
  const WfEditor *fresh = editor;

  /* The answer to the question about unsaved work may have been to save over the very file that was just
   * read. */
  if (self->editor != NULL && fresh->path != NULL && g_strcmp0 (self->editor->path, fresh->path) == 0 &&
      g_strcmp0 (self->editor->etag, fresh->etag) != 0) {
    g_autofree char *etag = wf_file_etag_dup (fresh->path);

    if (g_strcmp0 (etag, self->editor->etag) == 0)
      return;
  }

  wf_window_set_editor (self, editor, NULL);
  if (self->editor->path != NULL)
    wf_recent_add (self->editor->path);
  if (warning != NULL)
    wf_window_toast (self, warning, FALSE);
}

/* Only a file that has loaded is worth the question about unsaved work. */
static void
offer_editor (WfWindow *self, WfEditor *editor)
{
  const gboolean reloads =
      self->editor != NULL && editor->path != NULL && g_strcmp0 (self->editor->path, editor->path) == 0;

  wf_window_guard_unsaved (self, (WfContinuation){ adopt_editor, editor, g_object_unref, reloads });
}

static void
picture_ready_cb (gpointer owner, const WfFloorPicture *pages, guint n_pages, WfPicture *picture)
{
  g_autoptr (WfVenue) venue = wf_venue_new ();
  const WfId ground = wf_floors_start_from_picture (venue, &pages[0]);

  for (guint i = 1; i < n_pages; i++)
    wf_floors_add (venue, ground, &pages[i]);

  WfEditor *editor = wf_editor_new (venue, NULL);

  if (picture != NULL)
    wf_pictures_add (editor->pictures, &pages[0], picture);
  offer_editor (owner, editor);
}

static const WfPictureUse as_new_venue = { picture_ready_cb, .takes_many_pages = TRUE };

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  wf_free_on_worker (opening->gazetteer, (GDestroyNotify) wf_gazetteer_free);
  wf_free_on_worker (opening->venue, (GDestroyNotify) wf_venue_unref);
  g_free (opening->warning);
  g_free (opening->etag);
  g_free (opening->path);
  g_free (opening);
}

/* A broken venue must get the venue reader's message, whatever it is called. */
static gboolean
is_importable (const char *path, const GError *failure)
{
  if (g_str_has_suffix (path, WF_VENUE_SUFFIX) || wf_overwrite_is_venue (path))
    return FALSE;

  g_autoptr (GBytes) bytes = wf_format_load_source (path, NULL);

  /* Text may be recognised only once its encoding is known. */
  return bytes != NULL && (wf_format_recognise (path, bytes) != NULL ||
                           g_error_matches (failure, WF_ERROR, WF_ERROR_ENCODING));
}

static gboolean
opening_run (gpointer work, WfProgress *progress, GError **error)
{
  Opening *opening = work;

  if (wf_picture_recognise (opening->path))
    return TRUE;

  /* Before reading, so that a change meanwhile is noticed. */
  opening->etag = wf_file_etag_dup (opening->path);
  opening->venue = wf_venue_load (opening->path, &opening->warning, progress, error);
  if (opening->venue != NULL)
    opening->gazetteer = wf_gazetteer_new (opening->venue);
  opening->is_import = opening->venue == NULL && !wf_progress_cancelled (progress, NULL) &&
                       is_importable (opening->path, *error);
  if (opening->is_import)
    g_clear_error (error);
  return opening->venue != NULL || opening->is_import;
}

static void
opening_done (gpointer owner, gpointer work, const GError *error)
{
  WfWindow *self = owner;
  Opening *opening = work;

  if (error != NULL || opening->venue == NULL)
    wf_window_welcome (self);
  if (error != NULL) {
    wf_dialog_tell_failure (GTK_WINDOW (self), _ ("Could Not Open the File"), error);
  } else if (opening->is_import) {
    wf_window_import (self, opening->path, WF_IMPORT_AS_NEW);
  } else if (opening->venue == NULL) {
    wf_picture_loader_load (self->picture_loader, opening->path, &as_new_venue, self);
  } else {
    WfEditor *editor = wf_editor_new (opening->venue, NULL);

    editor->gazetteer = g_steal_pointer (&opening->gazetteer);

    /* A sample opens as a copy, so that saving asks where to. */
    if (!wf_install_is_sample (opening->path))
      wf_editor_set_file (editor, opening->path, opening->etag);

    g_object_set_data_full (G_OBJECT (editor), "warning", g_strdup (opening->warning), g_free);
    offer_editor (self, editor);
  }
}

const WfJobOps wf_window_opening_ops = { opening_run, opening_done, opening_free };

void
wf_window_open (WfWindow *self, const char *path)
{
  Opening *opening = g_new0 (Opening, 1);

  opening->path = g_canonicalize_filename (path, NULL);
  wf_picture_loader_cancel (self->picture_loader);
  wf_job_cancel (self->importing);
  wf_job_submit (self->opening, opening);
  wf_busy_watch (self->busy, self->opening, _ ("Opening…"), WF_BUSY_CANCELLABLE);
}

static void
file_chosen_cb (gpointer self, const char *path, GtkFileChooser *chooser)
{
  if (path != NULL)
    wf_window_open (self, path);
}

void
wf_window_choose_picture (WfWindow *self)
{
  wf_picture_loader_choose (self->picture_loader, _ ("Start from a Picture"),
                            wf_window_get_nearby_file (self), &as_new_venue, self);
}

void
wf_window_choose_file (WfWindow *self)
{
  wf_file_chooser_run (wf_file_chooser_new (GTK_WINDOW (self), _ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                            WF_FILES_VENUES | WF_FILES_PICTURES | WF_FILES_IMPORTS,
                                            wf_window_get_nearby_file (self)),
                       file_chosen_cb, self);
}

void
wf_window_reload (WfWindow *self)
{
  wf_window_open (self, self->editor->path);
}
