#include "formats/context/wf-file-set.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-encoding.h"
#include "base/wf-error.h"

static gboolean
is_workbook (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "\xd0\xcf\x11\xe0", 4) == 0);
}

static GBytes *
decode (const WfImportOptions *options, GBytes *bytes, const char *encoding, GError **error)
{
  g_autofree char *declared = wf_encoding_find_in_xml (bytes);

  if (is_workbook (bytes)) {
    wf_fail (error, WF_ERROR_UNSUPPORTED, _ ("this is a workbook or an archive; save the sheet as CSV"));
    return NULL;
  }

  GBytes *text = wf_encoding_decode (bytes, encoding != NULL ? encoding : declared, error);

  if (text == NULL && options->inputs != NULL) {
    g_clear_pointer (&options->inputs->undecodable, g_bytes_unref);
    options->inputs->undecodable = g_bytes_ref (bytes);
  }
  return text;
}

static gboolean
check_mark (WfFileSet *self, const char *path, GBytes *text, GError **error)
{
  WfExportMark mark;

  if (!wf_export_mark_read (text, &mark))
    return TRUE;
  if (g_ascii_strcasecmp (mark.set, WF_EXPORT_MARK_UNFINISHED) == 0)
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("the export that wrote this was interrupted, so the files beside it may be missing or "
                       "from another export. Export the venue again."));
  if (*self->mark.set == '\0') {
    g_autofree char *name = path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("the others"));

    self->mark = mark;
    g_strlcpy (self->marked_name, name, sizeof self->marked_name);
  }

  g_autofree char *other = g_utf8_make_valid (self->marked_name, -1);

  return g_ascii_strcasecmp (mark.set, self->mark.set) == 0 ||
         wf_fail (
             error, WF_ERROR_INVALID,
             _ ("this and %s are from different exports, as happens when one is interrupted, so paths may "
                "be missing. Export the venue again; or, if you mean them to go together, delete the "
                "column “wayfinder_export_…” from each."),
             other);
}

GBytes *
wf_file_set_decode_alone (WfFileSet *self, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = decode (self->options, bytes, self->options->encoding, error);

  return text != NULL && check_mark (self, NULL, text, error) ? g_steal_pointer (&text) : NULL;
}

GBytes *
wf_file_set_decode (WfFileSet *self, const char *path, GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const gboolean takes_encoding = self->options->encoding != NULL && size > 0 &&
                                  !g_utf8_validate_len (g_bytes_get_data (bytes, NULL), size, NULL);
  g_autoptr (GBytes) text =
      decode (self->options, bytes, takes_encoding ? self->options->encoding : NULL, error);

  wf_file_set_record (self, path);
  return text != NULL && check_mark (self, path, text, error) ? g_steal_pointer (&text) : NULL;
}

GBytes *
wf_file_set_load (WfFileSet *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = wf_format_load_source (path, error);

  if (bytes == NULL)
    return NULL;

  GBytes *text = wf_file_set_decode (self, path, bytes, error);

  if (text == NULL) {
    g_autofree char *name = g_path_get_basename (path);

    wf_error_name_file (error, name);
  }
  return text;
}

void
wf_file_set_record (const WfFileSet *self, const char *path)
{
  WfImportInputs *inputs = self->options->inputs;

  if (inputs == NULL || path == NULL)
    return;
  if (inputs->paths == NULL)
    inputs->paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_ptr_array_add (inputs->paths, g_strdup (path));
}

void
wf_import_inputs_clear (WfImportInputs *self)
{
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_clear_pointer (&self->undecodable, g_bytes_unref);
}
