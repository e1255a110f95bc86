#pragma once

/* The --format option of `import` and `export`. */

#include "formats/wf-formats.h"

typedef enum {
  WF_FORMATS_WRITTEN,
  WF_FORMATS_READ,
} WfFormatsUse;

/* Lists the formats, for --help and for errors. */
void wf_format_choice_explain (GString *help, WfFormatsUse use);

/* The format that --format names. */
const WfFormat *wf_format_choice_find (const char *id, WfFormatsUse use, GError **error);

/* Lists the formats below the error that ends the command. */
void wf_format_choice_advise (WfFormatsUse use);
