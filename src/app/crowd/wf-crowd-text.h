#pragma once

/* The crowd bar's texts. The player must be open. */

#include "app/state/wf-playback.h"

/* A time in the run: "4:05" or "1:04:05", or a percentage if the route is not calibrated. */
char *wf_crowd_text_format_time (const WfPlayback *playback, double seconds);

/* As markup: the present instruction, what a group is doing, or in the end when it arrived. */
char *wf_crowd_text_describe (const WfPlayback *playback);
