#pragma once

#include <gtk/gtk.h>

/* Makes frames quicker where GTK draws in software for an X server; elsewhere it does nothing. */
void wf_x11_shm_pool_keep (GtkNative *native);
