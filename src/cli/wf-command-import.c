#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "cli/wf-command.h"
#include "cli/wf-console.h"
#include "cli/wf-format-choice.h"
#include "cli/wf-input.h"
#include "venue/wf-venue-file.h"

static char *format_id;
static char *into_path;
static char *station;

static const GOptionEntry options[] = {
  { "format", 0, 0, G_OPTION_ARG_STRING, &format_id, N_ ("The format, if the content does not say"),
    N_ ("NAME") },
  { "into", 0, 0, G_OPTION_ARG_FILENAME, &into_path, N_ ("Add to this venue, rather than start a new one"),
    N_ ("VENUE") },
  { "station", 0, 0, G_OPTION_ARG_FILENAME, &station, N_ ("Only this station of a GTFS feed, by id or name"),
    N_ ("STATION") },
  G_OPTION_ENTRY_NULL,
};

static void
explain (GString *help)
{
  wf_format_choice_explain (help, WF_FORMATS_READ);
}

static WfVenue *
import (const char *path, const WfVenue *into, GError **error)
{
  const WfFormat *format =
      format_id != NULL ? wf_format_choice_find (format_id, WF_FORMATS_READ, error) : NULL;
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *part = station != NULL ? g_filename_display_name (station) : NULL;

  if (format_id != NULL && format == NULL)
    return NULL;

  WfVenue *venue = wf_format_import (format, path, &(WfImportOptions){ into, part }, notes, NULL, error);

  for (guint i = 0; venue != NULL && i < notes->len; i++)
    wf_console_tell (notes->pdata[i]);
  return venue;
}

static gboolean
save (const WfArguments *arguments, const WfVenue *venue, GError **error)
{
  g_autofree char *name = g_filename_display_name (arguments->output);

  if (wf_venue_uses_file (venue, arguments->operands[0], arguments->output))
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("%s: this is the file being imported, or a picture; choose another name"), name);
  return wf_input_check_venue_name (arguments->output, error) &&
         wf_venue_save (venue, arguments->output, NULL, error);
}

static WfExit
run (const WfArguments *arguments, GError **error)
{
  g_autoptr (WfVenue) into = into_path != NULL ? wf_input_load_path (into_path, error) : NULL;
  g_autoptr (WfVenue) venue =
      into_path == NULL || into != NULL ? import (arguments->operands[0], into, error) : NULL;

  return venue != NULL && save (arguments, venue, error) ? WF_EXIT_DONE : WF_EXIT_FAILED;
}

const WfCommand wf_command_import = {
  .name = "import",
  .synopsis = N_ ("FILE -o VENUE"),
  .summary = N_ ("Make a venue from another program’s file, or add that to one"),
  .min_operands = 1,
  .max_operands = 1,
  .flags = WF_COMMAND_OUTPUT,
  .options = options,
  .explain = explain,
  .run = run,
};
