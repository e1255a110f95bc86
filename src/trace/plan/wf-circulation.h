#pragma once

/* Works out how people get about a building: which spaces are its corridors and halls, and where a room with
 * no drawn door is probably entered.
 *
 * In and out: the spaces, which get their kinds and the doorways that are guessed. */

#include "trace/plan/wf-spaces.h"

/* A space that has one of the @n_samples is a corridor or a hall. */
void wf_circulation_find (WfSpaces *spaces, const WfPoint *samples, guint n_samples);
