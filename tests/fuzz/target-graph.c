#include "importing.h"
#include "target.h"

static gboolean
read_as (const char *format_id, GBytes *input)
{
  g_autoptr (WfVenue) venue = fuzz_import (format_id, input, NULL);

  return venue != NULL;
}

/* The three readers share an assembler, so they share a target. */
gboolean
fuzz_target (GBytes *input)
{
  return read_as ("node-link", input) || read_as ("graphml", input) || read_as ("csv", input);
}
