#include "picture/wf-drawing.h"

#include <librsvg/rsvg.h>

#include "picture/wf-picture-error.h"
#include "picture/wf-svg-text.h"

#define CSS_PIXELS_PER_INCH 96

typedef struct {
  WfDrawing drawing;
  RsvgHandle *handle;
  GMutex lock; /* A handle serves one thread at a time. */
} Svg;

static gboolean
svg_draw (WfDrawing *drawing, cairo_t *cr, const WfView *view, GError **error)
{
  Svg *self = (Svg *) drawing;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GError) cause = NULL;
  const RsvgRectangle viewport = { 0, 0, drawing->info.width, drawing->info.height };

  return rsvg_handle_render_document (self->handle, cr, &viewport, &cause) ||
         wf_fail (error, WF_ERROR_INVALID, _ ("The SVG file cannot be drawn (%s)"), cause->message);
}

static void
svg_free (WfDrawing *drawing)
{
  Svg *self = (Svg *) drawing;

  g_clear_object (&self->handle);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static gboolean
parse (Svg *self, const char *path, WfProgress *progress, GError **error)
{
  g_autoptr (GString) text = wf_svg_text_read (path, error);
  if (text == NULL)
    return FALSE;

  /* An embedded scan needs libxml2's limits lifted, but they are also its defence against runaway entities.
   */
  const RsvgHandleFlags limits = strstr (text->str, "<!ENTITY") == NULL ? RSVG_HANDLE_FLAG_UNLIMITED : 0;

  /* With a local file as its base, librsvg follows links only to files in that folder or below. */
  g_autoptr (GFile) base = g_file_new_for_path (path);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);
  g_autoptr (GError) cause = NULL;

  self->handle = rsvg_handle_new_from_stream_sync (stream, base, limits | RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA,
                                                   progress != NULL ? progress->cancellable : NULL, &cause);
  if (wf_progress_cancelled (progress, error))
    return FALSE;
  if (self->handle == NULL)
    return wf_picture_fail_damaged (error, "SVG", cause->message);

  rsvg_handle_set_dpi (self->handle, CSS_PIXELS_PER_INCH);
  return TRUE;
}

static gboolean
measure (Svg *self, GError **error)
{
  double width = 0, height = 0;
  gboolean has_view_box = FALSE;
  RsvgRectangle box = { 0 };

  if (rsvg_handle_get_intrinsic_size_in_pixels (self->handle, &width, &height))
    return wf_drawing_set_size (&self->drawing, width, height, error);

  rsvg_handle_get_intrinsic_dimensions (self->handle, NULL, NULL, NULL, NULL, &has_view_box, &box);
  if (has_view_box)
    return wf_drawing_set_size (&self->drawing, box.width, box.height, error);

  /* With no stated size at all, the picture reaches as far as what is drawn. */
  rsvg_handle_get_geometry_for_layer (self->handle, NULL, &(RsvgRectangle){ 0, 0, 300, 150 }, &box, NULL,
                                      NULL);
  return wf_drawing_set_size (&self->drawing, box.x + box.width, box.y + box.height, error);
}

WfDrawing *
wf_drawing_open_svg (const char *path, int page, WfProgress *progress, GError **error)
{
  Svg *self = g_new0 (Svg, 1);
  g_autoptr (WfDrawing) drawing = &self->drawing;

  *drawing = (WfDrawing){ .info.n_pages = 1, .draw = svg_draw, .free = svg_free };
  g_mutex_init (&self->lock);
  if (!wf_picture_check_page (page, 1, error) || !parse (self, path, progress, error) ||
      !measure (self, error))
    return NULL;
  return g_steal_pointer (&drawing);
}
