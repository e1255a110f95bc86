#pragma once

#include "app/state/wf-playback.h"

/* What the player says of an open walk. */

/* A moment of it: "4:05" or "1:04:05", or a percentage where the route has no scale. */
char *wf_crowd_text_format_time (const WfPlayback *playback, double seconds);

/* As markup: the present instruction, what a group is doing, or in the end when it arrived. */
char *wf_crowd_text_describe (const WfPlayback *playback);
