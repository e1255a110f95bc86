#include "trace/names/wf-tesseract.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>
#include <tesseract/capi.h>

#include "base/wf-error.h"
#include "trace/names/wf-language-pack.h"

#define RESOLUTION_PPI 300

/* Tesseract rates each letter out of 100, but gives even a guess more than this. */
#define LOWEST_RATING 90.0

/* clang-format off */
#define FUNCTIONS(X)                                                                                  \
  X (TessBaseAPICreate) X (TessBaseAPIDelete) X (TessBaseAPIInit2) X (TessBaseAPISetVariable)         \
  X (TessBaseAPISetPageSegMode) X (TessBaseAPISetImage2) X (TessBaseAPISetSourceResolution)           \
  X (TessBaseAPIGetUTF8Text) X (TessDeleteText) X (TessBaseAPIGetIterator)                            \
  X (TessResultIteratorConfidence) X (TessResultIteratorNext) X (TessResultIteratorDelete)            \
  X (TessResultIteratorGetUTF8Text)
/* clang-format on */

#define DECLARE(name) __typeof__ (name) *(name);
#define FIND(name) found = found && g_module_symbol (module, #name, (gpointer *) &library.name);

typedef struct {
  FUNCTIONS (DECLARE)
  void (*omp_set_max_active_levels) (int levels); /* NULL if Tesseract was built without OpenMP. */
} Library;

struct WfTesseract {
  const Library *library;
  TessBaseAPI *api;
};

/* Some of Tesseract's variables are global, and it sets them as it starts. */
G_LOCK_DEFINE_STATIC (starting);

static const Library *
load_library (void)
{
  static Library library;
  static gboolean found;

  if (found)
    return &library;

  GModule *module = g_module_open (WF_TESSERACT_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  if (module == NULL)
    return NULL;
  g_module_make_resident (module);
  g_module_symbol (module, "omp_set_max_active_levels", (gpointer *) &library.omp_set_max_active_levels);
  found = TRUE;
  FUNCTIONS (FIND)
  return found ? &library : NULL;
}

static gboolean
start (WfTesseract *self, const char *pack, GError **error)
{
  const Library *library = self->library = load_library ();

  if (library == NULL)
    return wf_fail (
        error, WF_ERROR_UNSUPPORTED,
        _ ("To read names in pictures, install the packages libtesseract5 and tesseract-ocr-eng"));

  self->api = library->TessBaseAPICreate ();
  library->TessBaseAPISetVariable (self->api, "debug_file", "/dev/null");
  if (library->TessBaseAPIInit2 (self->api, NULL, pack, OEM_LSTM_ONLY) != 0)
    return wf_language_pack_fail_missing (pack, error);
  library->TessBaseAPISetVariable (self->api, "tessedit_do_invert", "0");
  library->TessBaseAPISetPageSegMode (self->api, PSM_RAW_LINE);
  return TRUE;
}

WfTesseract *
wf_tesseract_new (const char *pack, GError **error)
{
  g_autoptr (WfTesseract) self = g_new0 (WfTesseract, 1);

  G_LOCK (starting);
  const gboolean started = start (self, pack, error);
  G_UNLOCK (starting);

  return started ? g_steal_pointer (&self) : NULL;
}

void
wf_tesseract_free (WfTesseract *self)
{
  if (self->api != NULL)
    self->library->TessBaseAPIDelete (self->api);
  g_free (self);
}

/* Of the letters and digits. Punctuation is small, and always in doubt. */
static double
measure_confidence (const WfTesseract *self)
{
  TessResultIterator *letter = self->library->TessBaseAPIGetIterator (self->api);
  double sum = 0;
  int n = 0;

  if (letter == NULL)
    return 0;
  do {
    char *text = self->library->TessResultIteratorGetUTF8Text (letter, RIL_SYMBOL);

    if (text != NULL && !g_ascii_ispunct (*text)) {
      sum += self->library->TessResultIteratorConfidence (letter, RIL_SYMBOL);
      n++;
    }
    self->library->TessDeleteText (text);
  } while (self->library->TessResultIteratorNext (letter, RIL_SYMBOL));
  self->library->TessResultIteratorDelete (letter);
  return MAX ((sum / MAX (n, 1) - LOWEST_RATING) / (100 - LOWEST_RATING), 0);
}

char *
wf_tesseract_read (WfTesseract *self, PIX *image, double *confidence)
{
  const Library *library = self->library;

  /* On so small an image, Tesseract's own threads spend longer waiting than working. Each thread has its own
   * copy of this setting. */
  if (library->omp_set_max_active_levels != NULL)
    library->omp_set_max_active_levels (0);

  library->TessBaseAPISetImage2 (self->api, image);
  library->TessBaseAPISetSourceResolution (self->api, RESOLUTION_PPI);

  char *text = library->TessBaseAPIGetUTF8Text (self->api);

  if (text == NULL)
    return NULL;

  char *copy = g_utf8_make_valid (text, -1);

  library->TessDeleteText (text);
  *confidence = measure_confidence (self);
  return copy;
}
