#pragma once

/* A window that holds only the canvas, for timing its frames. */

#include "app/editor/wf-editor.h"

#define STAGE_WIDTH_PX 1600
#define STAGE_HEIGHT_PX 1000

/* The real canvas, alone in a window, with xdotool for a user. */
typedef struct Stage Stage;

Stage *stage_new (WfEditor *editor);
void stage_free (Stage *self);

/* Sends one xdotool command and does not wait. */
void stage_send (Stage *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sends a command that changes the view or the venue, and waits until the X server has the frame that shows
 * it. For each frame until then, adds the time that the main loop was not asleep to @samples. */
void stage_time (Stage *self, GArray *samples, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The same for a change that comes by itself, as while the crowd plays. */
void stage_time_next (Stage *self, GArray *samples);

/* Its two halves, for a change that the caller makes between them. */
void stage_start_clock (Stage *self);
void stage_time_frame (Stage *self, GArray *samples);

/* Waits until no route is being found and nothing is being painted. */
void stage_settle (Stage *self);
