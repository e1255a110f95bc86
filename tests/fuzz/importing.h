#pragma once

#include "formats/wf-formats.h"

/* Imports @input, and aborts unless the messages are text and the venue is sound. NULL if it is refused. */
WfVenue *fuzz_import (const char *format_id, GBytes *input, const WfVenue *into);
