/* Opens and draws a page of a PDF, with poppler. */

#include "picture/wf-drawing.h"

#include "picture/wf-embedded.h"
#include "picture/wf-pdf-lines.h"
#include "picture/wf-picture-error.h"

#if WF_HAVE_PDF

#include <poppler.h>

#define RASTER_PIXELS_PER_POINT (150.0 / 72.0)

typedef struct {
  WfDrawing drawing;
  PopplerDocument *document;
  PopplerPage *page;
  GMutex lock; /* poppler draws a document on one thread at a time. */
} Pdf;

static gboolean
pdf_draw (WfDrawing *drawing, cairo_t *cr, const WfPictureTarget *target, GError **error)
{
  Pdf *self = (Pdf *) drawing;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* For a screen, poppler reduces the page's images to the target's pixels, which in a document are points.
   */
  if (target->scalable)
    poppler_page_render_for_printing (self->page, cr);
  else
    poppler_page_render (self->page, cr);

  return cairo_status (cr) == CAIRO_STATUS_SUCCESS ||
         wf_picture_fail_damaged (error, "PDF", cairo_status_to_string (cairo_status (cr)));
}

static void
list_page_text (PopplerPage *page, GArray *lines)
{
  g_autofree char *text = poppler_page_get_text (page);
  g_autofree PopplerRectangle *rectangles = NULL;
  guint n_characters = 0;

  if (text == NULL || !poppler_page_get_text_layout (page, &rectangles, &n_characters))
    return;

  g_autofree WfBox *boxes = g_new (WfBox, n_characters);

  for (guint i = 0; i < n_characters; i++)
    boxes[i] = wf_box_spanning ((WfPoint){ rectangles[i].x1, rectangles[i].y1 },
                                (WfPoint){ rectangles[i].x2, rectangles[i].y2 });
  wf_pdf_lines_add (lines, text, boxes, n_characters);
}

static void
pdf_list_text (WfDrawing *drawing, GArray *lines)
{
  Pdf *self = (Pdf *) drawing;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  list_page_text (self->page, lines);
}

void
wf_drawing_list_pdf_text (GBytes *pdf, GArray *lines)
{
  PopplerDocument *document = poppler_document_new_from_bytes (pdf, NULL, NULL);
  PopplerPage *page = document != NULL ? poppler_document_get_page (document, 0) : NULL;

  if (page != NULL)
    list_page_text (page, lines);
  g_clear_object (&page);
  g_clear_object (&document);
}

static void
pdf_free (WfDrawing *drawing)
{
  Pdf *self = (Pdf *) drawing;

  g_clear_object (&self->page);
  g_clear_object (&self->document);
  g_mutex_clear (&self->lock);
  g_free (self);
}

/* poppler reads lazily, so it gets a copy: the file may be replaced while the picture is in use. */
static gboolean
open_document (Pdf *self, const char *path, WfProgress *progress, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, wf_progress_get_cancellable (progress), NULL, error);
  g_autoptr (GError) cause = NULL;

  if (bytes == NULL || !wf_embedded_check_pdf (bytes, error))
    return FALSE;
  self->document = poppler_document_new_from_bytes (bytes, NULL, &cause);
  if (g_error_matches (cause, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
    return wf_fail (error, WF_ERROR_UNSUPPORTED,
                    _ ("The PDF file needs a password; save a copy without one"));
  return self->document != NULL || wf_picture_fail_damaged (error, "PDF", NULL);
}

static gboolean
open_page (Pdf *self, int page, GError **error)
{
  double width = 0, height = 0;

  self->drawing.info.n_pages = poppler_document_get_n_pages (self->document);
  if (!wf_picture_check_page (page, self->drawing.info.n_pages, error))
    return FALSE;
  self->page = poppler_document_get_page (self->document, page - 1);
  if (self->page == NULL)
    return wf_picture_fail_damaged (error, "PDF", NULL);

  poppler_page_get_size (self->page, &width, &height);
  return wf_drawing_set_size (&self->drawing, width, height, error);
}

WfDrawing *
wf_drawing_open_pdf (const char *path, int page, WfProgress *progress, GError **error)
{
  Pdf *self = g_new0 (Pdf, 1);
  g_autoptr (WfDrawing) drawing = &self->drawing;

  *drawing = (WfDrawing){ .min_pixels_per_unit = RASTER_PIXELS_PER_POINT,
                          .draw = pdf_draw,
                          .list_text = pdf_list_text,
                          .free = pdf_free };
  g_mutex_init (&self->lock);
  if (!open_document (self, path, progress, error) || !open_page (self, page, error))
    return NULL;
  return g_steal_pointer (&drawing);
}

#else

void
wf_drawing_list_pdf_text (GBytes *pdf, GArray *lines)
{
}

WfDrawing *
wf_drawing_open_pdf (const char *path, int page, WfProgress *progress, GError **error)
{
  wf_fail (error, WF_ERROR_UNSUPPORTED,
           _ ("This build of Wayfinder cannot read PDF files; save the page as SVG or PNG"));
  return NULL;
}

#endif
