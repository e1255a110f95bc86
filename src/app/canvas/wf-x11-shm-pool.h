#pragma once

/* Keeps cairo's shared-memory pool alive, which makes frames quicker where GTK draws in software for an X
 * server. Elsewhere it does nothing. */

#include <gtk/gtk.h>

void wf_x11_shm_pool_keep (GtkNative *native);
