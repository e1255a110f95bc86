#pragma once

/* A straight link of a traced network that is not yet in a venue. */

#include <glib.h>

typedef struct {
  guint from, to;      /* Indexes into the network's points. */
  gboolean is_guessed; /* The picture does not show it, as where a room has no drawn door. */
} WfProposedLink;
