#pragma once

#include "cli/wf-command.h"

/* The venue that a command reads. */

/* Warns of unknown keys. */
WfVenue *wf_input_load_path (const char *path, GError **error);

/* The same for the first operand. Also warns of tags in the request that nothing has. */
WfVenue *wf_input_load (const WfArguments *arguments, GError **error);
