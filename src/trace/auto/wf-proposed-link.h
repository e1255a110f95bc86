#pragma once

#include <glib.h>

typedef struct {
  guint from, to; /* Among the points. */
} WfProposedLink;
